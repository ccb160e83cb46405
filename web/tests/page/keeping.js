// The page keeps the user's place, and shows and saves what is so.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { withOwnServer } from "../support/own_server.js";
import { eventually } from "../support/server.js";

export default {
  async "a file that is cut off says that moves may be missing, then and later"(user) {
    await user.visit("games");
    await user.paste('[White "Alder"]\n[Result "1-0"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6 ');
    await user.sees("dialog .warning", "some may be missing");
    assert.deepEqual(await user.server.files(), []);
    await user.press("Open anyway");
    await user.sees(".about .warning", "some may be missing");
    assert.match(user.server.saved(await user.gameId()), /ImportWarning "[^"]*some may be missing/);
  },

  async "a question about one game does not outlive Back to another"(user) {
    const [first, second] = [await user.server.game("e4"), await user.server.game("d4")];
    await user.visit("play", first.id);
    await user.page.evaluate(`location.hash = "#/play/${second.id}"`);
    await user.seesOn("d4", "wp");
    await user.press("Resign");
    await user.sees("dialog", "Who resigns?");
    await user.page.evaluate("history.back()");
    await user.seesOn("e4", "wp");
    assert.equal(await user.page.locator("dialog").count(), 0);
    await user.press("Resign");
    await user.press("Black resigns");
    await user.findsSaved(first.id, /1-0/);
    assert.match(user.server.saved(second.id), /1\. d4 \*/);
  },

  async "Back and a reload keep the search, the move and the flip, and the title names the game"(
    user,
  ) {
    await user.server.ask("import/english/auto/", '[White "Alder"] [Black "Birch"] 1. e4 e5 1-0');
    await user.server.game("d4");
    await user.visit("games");
    await user.fill("Search", "birch");
    await user.sees(".details", "1 of 2");
    await user.pick(".game-row", "Alder");
    await eventually(async () => (await user.page.title()).startsWith("Alder – Birch"));
    await user.press("Step back");
    await user.press("Flip the board");
    await user.isAt(/at=e4&side=black/);
    await user.page.reload();
    await user.sees(".move[aria-current]", "e4");
    await user.sees(".near[data-color=black]");
    await user.page.evaluate("history.back()");
    await user.sees(".details", "1 of 2");
    await user.page.evaluate("history.forward()");
    await user.sees(".move[aria-current]", "e4");
    await user.sees(".near[data-color=black]");
  },

  async "a Chess960 FEN keeps its castling rights from download to paste"(user) {
    const fen = "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w KQkq - 0 1";
    await user.sitDown("e4", { fen, chess960: true }, "analyse");
    await user.openTool("Download");
    await user.paste(await user.download("FEN"));
    await user.hears("The start. Black to move");
    const pasted = await user.server.ask(`games/${await user.gameId()}`);
    assert.match(pasted.nodes[0].fen, / b KQkq /);

    // Other programs write it so, and then only the user knows.
    await user.paste(pasted.nodes[0].fen);
    await user.sees("dialog .warning", /castl/i);
    await user.use(user.field("The position is Chess960"));
    await user.press("Open");
    await user.seesNo("dialog");
    const id = await eventually(async () => (await user.gameId()) !== pasted.id && user.gameId());
    assert.match((await user.server.ask(`games/${id}`)).nodes[0].fen, / b KQkq /);
  },

  "a flag that falls while no page shows the game is recorded, and stays fallen": (first) =>
    withOwnServer(first, async (user, restart) => {
      const { id } = await user.sitDown("", { clock: "2s" });
      await user.click("e2", "e4");
      await user.sees(".move", "e4");
      await user.page.goto("about:blank");
      await user.findsSaved(id, /time forfeit/);
      await user.server.kill();
      await restart();
      await user.hears("White to move");
      await user.follow("Games");
      await user.sees(".game-row .score", "1-0");
    }),

  async "Games gives a game's own date, finds Réti by reti, and lists UPPER.PGN"(user) {
    const pgn = '[White "Réti"]\n[Black "Łowcki"]\n[Date "1924.??.??"]\n\n1. Nf3 1-0\n';
    writeFileSync(join(user.server.folder, "UPPER.PGN"), pgn);
    await user.server.game("e4");
    await user.visit("games");
    await user.fill("Search", "reti lowcki");
    await user.sees(".details", "1 of 2");
    await user.sees(".game-row .details", /^Réti – Łowcki · 1924 · 1\smove$/);
    await user.pick(".game-row");
    await user.seesOn("f3", "wn");
  },

  async "a double click saves one copy, and passes over no warning"(user) {
    await user.visit("games");
    await user.press("Import");
    await user.fill("Paste a PGN or a FEN", "1. e4 e5 *");
    await user.useTwice(user.button("Open"));
    await user.sees(".move", "e5");
    await user.press("Import");
    await user.fill("Paste a PGN or a FEN", "1. d4 *\n\n1. Ke2 *");
    await user.useTwice(user.button("Open"));
    await user.sees("dialog .warning", "left out");
    await user.press("Close");
    assert.equal((await user.server.files()).length, 1);
  },

  async "a refusal at the foot of a long list is in view"(user) {
    for (let number = 10; number < 40; number++)
      writeFileSync(user.server.path(`Game ${number}`), "1. e4 *");
    await user.visit("games");
    const last = (await user.server.files()).at(-1);
    await user.press(`Rename ${last}`);
    await user.fill("Name of the file", "a/b");
    await user.press("Rename");
    await user.sees("dialog .problem", "slash");
    await user.seesWhole("dialog .problem");
    await user.press("Close");
    await user.server.ask(`files/${encodeURIComponent(last)}/delete`, {});
    await user.press(`Delete ${last}`);
    await user.seesWhole(".toast.refused");
    // It reaches the user by way of the console.
    assert.deepEqual(user.faults.splice(0), [`There is no game "${last}".`]);
  },

  async "a game from the foot of a long list opens at its top, and Back finds the foot"(user) {
    for (let number = 10; number < 40; number++)
      writeFileSync(user.server.path(`Game ${number}`), "1. e4 *");
    await user.visit("games");
    const row = `.game-row:has-text("${(await user.server.files()).at(-1)}")`;
    await user.pick(row);
    await user.seesWhole(".board");
    await user.page.evaluate("history.back()");
    await user.seesWhole(row);
  },

  async "a picture has the user's marks in their colours, and the engine's only if asked"(user) {
    const colours = (svg) => svg.match(/#(1d7d45|c4302b|e39b00|1f56c4)/g).sort();
    await user.study("{ [%cal Rd2d4,Yg1f3] [%csl Ge4] } *");
    await user.use(user.field("Engine"));
    await user.sees(".arrow.faint.blue");
    await user.openTool("Download");
    const own = ["#1d7d45", "#c4302b", "#e39b00"];
    assert.deepEqual(colours(await user.download("SVG")), own);
    await user.use(user.field("With the engine's arrows"));
    assert.deepEqual(colours(await user.download("SVG")), [...own, "#1f56c4"].sort());
    await user.use(user.field("Engine"));
  },
};
