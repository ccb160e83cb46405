import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { mainline, Server } from "./server.js";

const anyOf = (list) => list[Math.floor(Math.random() * list.length)];

/** Kills the server at random moments of rapid play, and checks the game after each restart. */
export async function killDuringPlay(kills) {
  let server = await Server.start();
  let game = await server.game();
  const tally = { acknowledged: 0, lost: 0 };
  const move = async () => {
    if (game.outcome) game = await server.game();
    game = await server.command(game, "move", { move: anyOf(game.legal_moves).uci });
    tally.acknowledged++;
  };
  for (let kill = 0; kill < kills; kill++) {
    await move();
    const killed = sleep(Math.random() * 40).then(() => server.kill());
    try {
      for (;;) await move();
    } catch (error) {
      if (error instanceof assert.AssertionError) throw error;
    }
    await killed;
    server = await Server.start(server.folder);
    const promised = mainline(game);
    game = await server.ask(`games/${game.id}`);
    const kept = mainline(game);
    tally.lost += promised.filter((san, ply) => kept[ply] !== san).length;
  }
  await server.kill();
  return tally;
}
