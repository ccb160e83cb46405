// The board does what the hand meant, and nothing else.
import assert from "node:assert/strict";
import { eventually, mainline } from "../support/server.js";

const movesOf = async ({ server }, id) => mainline(await server.ask(`games/${id}`));

export default {
  async "a tap on the last rank opens the picker and chooses nothing, however long it is held"(
    user,
  ) {
    const { id } = await user.sitDown("", { fen: "4k3/8/8/7K/8/8/1p1p2p1/8 b" });
    for (const held of [50, 100, 150, 400]) {
      await user.tap("g2 g1", held);
      await user.press("Bishop");
      await user.seesOn("g1", "bb");
      await user.server.command(await user.server.ask(`games/${id}`), "takeback");
      await user.hears("Taken back");
    }
  },

  async "a piece that a tap has moved is not picked up again"(user) {
    const { id } = await user.sitDown();
    for (const [squares, held] of [
      ["e2 e4", 150],
      ["d7 d5", 400],
      ["g1 f3", 50],
      ["g8 f6", 100],
    ]) {
      await user.tap(squares, held);
      await user.hears(squares.replace(" ", " to "));
      assert.equal(await user.page.locator(".lifted").count(), 0);
    }
    assert.deepEqual(await movesOf(user, id), ["e4", "d5", "Nf3", "Nf6"]);
  },

  async "the editor deletes no piece for a click off the board"(user) {
    await user.visit("editor", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
    await user.click("a1");
    await user.sees("[data-name=a1].lifted");
    await user.pick("[role=status]");
    await user.click("a4");
    await user.seesOn("a4", "wr");
    await user.press("Play from here");
    await user.press("Start");
    await user.hears("White to move");
    await user.seesOn("a4", "wr");
  },

  async "the editor keeps its position, undoes, and warns of what no game can reach"(user) {
    await user.visit("editor");
    await user.use(user.field("Chess960"));
    await user.press("White pawn");
    await user.click("e4");
    await user.hears("No game can reach it: White has more than eight pawns");
    await user.follow("Games");
    await user.sees("h1", "Games");
    await user.follow("Editor");
    await user.seesOn("e4", "wp");
    await user.press("Undo");
    await user.seesOn("e4");
    await user.press("Redo");
    await user.isAt(/4P3/);
    await user.page.reload();
    await user.seesOn("e4", "wp");
    assert(await user.field("Chess960").isChecked());
  },

  async "between friends, an offer and a resignation are for the side that is named"(user) {
    const { id } = await user.sitDown("e4 e5");
    await user.click("g1", "f3");
    await user.hears("Black to move");
    await user.press("Offer draw");
    await user.press("White offers");
    await user.sees(".card", "White offers a draw");
    await user.press("Decline");
    await user.seesNo(".card");
    await user.press("Resign");
    await user.press("White resigns");
    await user.sees(".card", "White resigned");
    assert.match(user.server.saved(id), /Nf3 .*0-1/);
  },

  async "a recapture is premoved by clicks"(user) {
    // Holding the news back keeps the computer thinking, as far as the page knows.
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await user.page.route("**/events", (route) => released.then(() => route.continue()));
    // After Re8+, Black has only Rxe8.
    const fen = "r5k1/5ppp/8/8/8/8/4R3/4R1K1 w - -";
    const { id } = await user.sitDown("", { fen, computer: "black", level: 1 });
    await user.click("e2", "e8");
    await user.hears("thinking");
    await user.click("e1", "e8");
    await user.sees("[data-name=e8].premove");
    release();
    await user.sees(".card", "Checkmate");
    assert.deepEqual(await movesOf(user, id), ["Re8+", "Rxe8", "Rxe8#"]);
    await user.page.unrouteAll();
  },

  async "a king put on its rook by clicks is told why it cannot castle"(user) {
    await user.sitDown("", { fen: "4kr2/8/8/8/8/8/8/4K2R w K -" });
    await user.click("e1", "h1");
    await user.hears(/castle.*f8/);
    await user.sees("[data-arrow=f8f1]");
  },

  async "Escape lets go of a clicked piece"(user) {
    const { id } = await user.sitDown();
    await user.click("e2");
    await user.sees("[data-name=e2].lifted");
    await user.keys("Escape");
    await user.seesNo(".lifted");
    await user.click("e4", "d2", "d4");
    await user.hears("d2 to d4");
    assert.deepEqual(await movesOf(user, id), ["d4"]);
  },

  async "the picker goes when a flag falls"(user) {
    // White's first move starts the clock, and the page hears nothing until the picker is open.
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await user.page.route("**/events", (route) => released.then(() => route.continue()));
    const { id } = await user.sitDown("", { fen: "4k3/8/8/8/8/8/P5p1/K7 w - -", clock: "1s" });
    await user.click("a2", "a3");
    await user.hears("Black to move");
    await user.click("g2", "g1");
    await user.sees(".promotion");
    await eventually(() => /time forfeit/.test(user.server.saved(id)));
    release();
    await user.sees(".card", "1-0");
    assert.equal(await user.page.locator(".promotion").count(), 0);
    await user.page.unrouteAll();
  },

  async "5:00 is five minutes"(user) {
    await user.visit("games");
    await user.press("New game");
    await user.fill("Clock (minutes + seconds a move)", "5:00");
    await user.press("Start");
    await user.sees(".near .clock", /^5:00$/);
  },

  async "after castling, a click on the king and then on the rook lifts the rook"(user) {
    await user.sitDown("O-O Kd7", { fen: "4k3/8/8/8/8/8/8/4K2R w K -" });
    await user.click("g1", "f1");
    await user.sees("[data-name=f1].lifted");
  },

  async "the editor ticks rights that are given as files, and undoes the position that replaced its own"(
    user,
  ) {
    await user.visit("editor", "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w GEge - 0 1");
    await user.hears("can be played");
    await user.use(user.field("White O-O"));
    await user.isAt(/w(%20|\+| )Qkq/);
    await user.page.evaluate(
      `location.hash = "#/editor/${encodeURIComponent("k7/8/8/8/8/8/8/K7 w - - 0 1")}"`,
    );
    await user.seesOn("a1", "wk");
    await user.press("Undo");
    await user.isAt(/w(%20|\+| )Qkq/);
  },
};
