import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { eventually, mainline } from "../support/server.js";

const tags = (changes) => ({
  tags: Object.entries(changes).map(([name, value]) => ({ name, value })),
});

export default {
  async "a draft gets its file with its first change"(server) {
    const game = await server.game("", { draft: true });
    assert(!existsSync(server.path(game.id)));
    await server.command(game, "move", { move: "e4" });
    assert.match(server.saved(game.id), /1\. e4 \*/);
  },

  async "marks and glyphs are replaced, and the words stay"(server) {
    let game = await server.ask("pgn/1", "1. e4 $2 { Bold [%cal Ga1a2] } *");
    const marks = [
      { color: "red", from: "d4", to: "d4" },
      { color: "blue", from: "g1", to: "f3" },
    ];
    game = await server.command(game, "marks", { node: 1, marks });
    game = await server.command(game, "glyphs", { node: 1, nags: [1, 14] });
    assert.deepEqual([game.nodes[1].marks, game.nodes[1].comment], [marks, "Bold"]);
    assert.match(server.saved(game.id), /e4 \$1 \$14 (?=.*%csl Rd4\])(?=.*%cal Bg1f3\])/);

    for (const [name, details] of [
      ["marks", { node: 1, marks: [{ color: "pink", from: "a1", to: "a2" }] }],
      ["marks", { node: 1, marks: [{ color: "red", from: "a1", to: "a9" }] }],
      ["glyphs", { node: 1, nags: [-1] }],
      ["glyphs", { node: 0, nags: [1] }],
      ["comment", { node: 1, text: "Lost on reading", before: true }],
    ])
      assert.equal((await server.attempt(game, name, details)).code, "bad-request");
  },

  async "a line is added whole or not at all"(server) {
    const game = await server.game("", { analysis: true });
    const refused = await server.attempt(game, "variation", { node: 0, moves: ["e4", "Ke7"] });
    assert.equal(refused.code, "own-piece");
    const added = await server.command(game, "variation", { node: 0, moves: ["e4", "e7e5"] });
    assert.deepEqual([mainline(added), added.selected], [["e4", "e5"], 2]);
  },

  async "tags change all or none, and never against the moves"(server) {
    const game = await server.game("f3 e5 g4 Qh4#");
    const refused = await server.attempt(game, "tags", tags({ White: "Alder", Result: "1-0" }));
    assert.equal(refused.code, "fixed-tag");
    assert.doesNotMatch(server.saved(game.id), /Alder/);
    const named = await server.command(game, "tags", tags({ White: 'A "B"', Event: "Analysis" }));
    assert.deepEqual([named.players.white.name, named.kind], ['A "B"', "game"]);
  },

  async "a copy can be changed, and the game stays as it is"(server) {
    const game = await server.command(await server.game("e4 e5"), "resign", { color: "black" });
    const saved = server.saved(game.id);
    const copy = await server.command(game, "copy");
    assert.deepEqual(mainline(await server.command(copy, "delete", { node: 2 })), ["e4"]);
    assert.equal(server.saved(game.id), saved);
    assert.match(saved, /e5 .*1-0/);
  },

  async "nobody resigns for the computer"(server) {
    const game = await server.game("", { computer: "black" });
    assert.equal((await server.attempt(game, "resign", { color: "black" })).code, "not-your-turn");
  },

  async "a flag is recorded though nobody asks"(server) {
    const { id } = await server.game("e4", { clock: "1s" });
    await eventually(() => /time forfeit/.test(server.saved(id)));
  },

  async "a game that is joined late has no clocks at its start"(server) {
    const tags = '[TimeControl "5400+30"] [FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 41"]';
    const game = await server.ask(
      "pgn/1",
      `${tags} 41. Ra7 {[%clk 0:01:10]} Kf8 {[%clk 0:00:40]} 1-0`,
    );
    assert.deepEqual(
      game.nodes.map(({ clock }) => clock),
      [undefined, 70_000, 40_000],
    );
  },
};
