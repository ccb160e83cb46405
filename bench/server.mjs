// node bench/server.mjs: how `luft serve` answers under load, and what kills cost. It runs
// build/release/bin/luft, or the one in $LUFT_BIN, and fails if an acknowledged move is lost.
import { existsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { killDuringPlay } from "../web/tests/support/kills.js";
import { scratchFolder, Server } from "../web/tests/support/server.js";

async function timed(times, action) {
  const start = performance.now();
  const result = await action();
  times.push(performance.now() - start);
  return result;
}

function percentile(times, share) {
  const sorted = [...times].sort((a, b) => a - b);
  return `${sorted[Math.ceil(share * sorted.length) - 1].toFixed(1)} ms`;
}

// The same games on every run, of up to 120 plies, with clocks.
async function playGame(server, number, times) {
  let game = await server.game("", { clock: "90+30" });
  while (!game.outcome && game.current < 120) {
    const move = game.legal_moves[(number * 31 + game.current * 17) % game.legal_moves.length].uci;
    game = await timed(times, () => server.command(game, "move", { move }));
  }
  return game;
}

async function measureMoves(place) {
  const server = await Server.start(scratchFolder(place));
  const studied = await server.game("d4 Nf6 c4 e6");
  const times = [];
  for (let number = 0; times.length < 2000; number++) {
    // A new one for each game, since an analysis ends after a minute.
    const analysis = await server.open(`games/${studied.id}/analysis`, {
      version: studied.version,
      node: 4,
    });
    await playGame(server, number, times);
    analysis.destroy();
  }
  await server.kill();
  console.log(
    `${times.length} moves during an analysis, saved in ${place}: median ${percentile(times, 0.5)}, 99th percentile ${percentile(times, 0.99)}`,
  );
}

async function measureList() {
  const server = await Server.start();
  const game = await playGame(server, 0, []);
  const { text } = await server.call(`games/${game.id}/pgn`);
  for (let number = 1; number < 1000; number++) writeFileSync(server.path(number), text);
  const times = [];
  let games;
  for (let round = 0; round < 11; round++)
    ({ games } = await timed(times, () => server.ask("games")));
  await server.kill();
  console.log(
    `${games.length} games of ${game.current} plies listed: median ${percentile(times, 0.5)}, slowest ${percentile(times, 1)}`,
  );
}

// In memory, a sync costs nothing.
for (const place of ["/dev/shm", tmpdir()].filter(existsSync)) await measureMoves(place);
await measureList();
const { acknowledged, lost } = await killDuringPlay(100);
console.log(`100 kills during play: ${lost} of ${acknowledged} acknowledged moves lost`);
process.exitCode = lost > 0 ? 1 : 0;
