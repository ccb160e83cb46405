import assert from "node:assert/strict";
import { eventually } from "../support/server.js";

export default {
  async "an imported game is reviewed, and its blunder shown with the better move"(user) {
    await user.visit("games");
    await user.paste("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
    await user.press("Review this game");
    await user.sees(".move.blunder", "Nf6??");
    await user.sees(".graph circle.blunder");
    await user.pick(`[aria-label="Black's errors"] button`, /1\sblunder/);
    await user.pick(".engine input");
    await user.hears(/3… Nf6: blunder\. \w+ was better/);
    await user.sees(".arrow.green");
    await user.sees(".line", /#1\s+4\. Qxf7#/);
    await user.sees("[aria-label='Evaluation #1']");
  },

  async "variations and comments are saved, and walked by keyboard"(user) {
    const { id } = await user.sitDown("e4 e5 Nf3", {}, "analyse");
    await user.keys("Home", "ArrowRight");
    await user.drag("c7", "c5");
    await user.sees(".variation [aria-current]", "c5");
    await user.fill("Comment", "The Sicilian");
    await user.keys("Escape", "ArrowUp");
    await user.seesOn("e5", "bp");
    await eventually(() =>
      /e5 \(1\.\.\. c5 \{ ?The Sicilian ?\} ?\) 2\. Nf3/.test(user.server.saved(id)),
    );
    await user.page.reload();
    await user.sees(".variation", "The Sicilian");
  },

  async "the opening's name follows the move on view"(user) {
    await user.sitDown("e4 c5 h4 h5", {}, "analyse");
    await user.sees(".opening", "B20 Sicilian Defense");
    await user.press("Go to the start");
    await user.press("Step forward");
    await user.sees(".opening", "B00 King's Pawn");
  },

  async "a comment that is still being typed outlives a reload"(user) {
    const { id } = await user.sitDown("e4", {}, "analyse");
    await user.fill("Comment", "Half a thought");
    await user.page.reload();
    await eventually(() => user.server.saved(id).includes("Half a thought"));
  },

  async "analysing a game that has not begun leaves it as it is"(user) {
    const { id } = await user.sitDown("", { computer: "black" }, "analyse");
    await user.drag("e2", "e4");
    await user.sees(".move", "e4");
    assert.doesNotMatch(user.server.saved(id), /e4/);
  },

  async "a dropped file of many games opens as a collection, and each game keeps its notes"(user) {
    await user.visit("games");
    const pgn =
      '[White "Anna"]\n\n1. e4 *\n\n[White "Bad"]\n\n1. e5 *\n\n[White "Cleo"]\n\n1. c4 *';
    const dataTransfer = await user.page.evaluateHandle(
      `(() => { const data = new DataTransfer(); data.items.add(new File([${JSON.stringify(pgn)}], "many.pgn")); return data; })()`,
    );
    await user.page.dispatchEvent("main", "drop", { dataTransfer });
    await user.sees("dialog .warning", "Game 2. Line 7");
    await user.findsNoBarrier();
    await user.press("Open anyway");
    await user.sees(".file-navigation", "1 of 2 in many");
    await user.comment.fill("For Anna");
    await user.press("Next game");
    await user.sees(".name", "Cleo");
    await user.seesOn("c2", "wp");
    await user.comment.fill("For Cleo");
    await user.press("Previous game");
    await user.sees(".comment", "For Anna");
    await eventually(() => /For Anna.*1\. e4.*For Cleo.*1\. c4/.test(user.server.saved("many")));
    await user.follow("1 of 2 in many");
    await user.sees(".game-row", "Cleo");
  },

  async "a pasted FEN opens, and comes back as FEN, PGN and a picture"(user) {
    const fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
    await user.visit("games");
    await user.paste(fen);
    await user.sees(".analysing");
    await user.openTool("Download");
    await user.findsNoBarrier();
    assert.equal(await user.download("FEN"), `${fen}\n`);
    assert((await user.download("PGN")).includes(`[FEN "${fen}"]`));
    assert.equal((await user.download("SVG")).match(/<use /g).length, 3);
  },

  async "markup in names and comments stays text"(user) {
    const markup = "<img src=x onerror=alert(1)><b id=injected>";
    await user.visit("games");
    await user.paste(`[White "${markup}"]\n[Event "${markup}"]\n\n1. e4 { ${markup} } *`);
    await user.sees(".name", markup);
    await user.sees(".comment", markup);
    assert.equal(await user.page.locator("main img, #injected").count(), 0);
    await user.page.getByRole("link", { name: "Games" }).click();
    await user.sees(".game-row", markup);
    assert.equal(await user.page.locator("main img, #injected").count(), 0);
    await user.page.getByRole("link", { name: markup }).click();
    await user.sees(".comment", markup);
  },

  async "the editor says why a position cannot be played, and plays one that can"(user) {
    await user.visit("editor");
    await user.press("Clear");
    await user.hears(/king/);
    assert(await user.page.getByRole("button", { name: "Play from here" }).isDisabled());
    for (const [piece, square] of [
      ["White king", "e1"],
      ["Black king", "e8"],
      ["White rook", "e4"],
    ]) {
      await user.press(piece);
      await user.click(square);
    }
    await user.hears(/check/);
    await user.press("Move pieces");
    await user.drag("e4", "a4");
    await user.hears("can be played");
    await user.press("Play from here");
    await user.press("Start");
    await user.hears("White to move");
    await user.seesOn("a4", "wr");
    await user.seesOn("e4");
  },

  async "a piece is dragged from the palette, and a finished position is named"(user) {
    await user.visit("editor", "7k/8/6K1/8/8/8/8/8 b - - 0 1");
    const { mouse } = user.page;
    await user.page.getByRole("button", { name: "White queen" }).hover();
    await mouse.down();
    await mouse.move(...(await user.centreOf("f7")), { steps: 2 });
    await mouse.up();
    await user.seesOn("f7", "wq");
    await user.hears("Stalemate");
    assert(await user.page.getByRole("button", { name: "Play from here" }).isDisabled());
  },

  async "a dead position is explained, in play and when the game is opened again"(user) {
    const fen = "8/2k5/8/p2p2p1/P2P4/6P1/4K3/8 w - - 0 1";
    const { id } = await user.sitDown("", { fen });
    await user.drag("g3", "g4");
    await user.sees(".card", "Dead position");
    await user.press("Take back");
    await user.press("Cancel");
    await user.press("Step back");
    await user.hears("An earlier position");
    await user.visit("analyse", id);
    await user.hears("Dead position");
    await user.visit("games");
    await user.page.getByLabel("Search").fill("½");
    await user.sees(".game-row", "½");
    assert.equal(await user.page.locator(".game-row", { hasText: "Unfinished" }).count(), 0);
  },
};
