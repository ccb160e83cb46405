// What belongs together is in view together, without scrolling.
import assert from "node:assert/strict";
import { reviewedGame } from "../support/samples.js";
import { isWhollyInView } from "../support/user.js";

/** The lines of the list that hold a move of the game, and are wholly in view. */
const rowsInView = (user) =>
  user.page.evaluate(
    `[...document.querySelectorAll(".moves > .number")].filter(${isWhollyInView}).length`,
  );

export default {
  async "a laptop shows ten rows of a reviewed game and the whole comment, and a phone that and the board"(
    user,
  ) {
    await user.resize({ width: 1366, height: 657 });
    await user.study(reviewedGame);
    await user.sees(".graph");
    await user.use(user.field("Engine"));
    await user.pick(".move", "Nxb5");
    await user.sees(".line");
    for (const part of [".board", ".note textarea", ".comment[data-current]", ".graph"])
      await user.seesWhole(part);
    const rows = await rowsInView(user);
    assert(rows >= 10, `${rows} rows`);
    await user.use(user.field("Engine"));

    await user.resize({ width: 390, height: 720 });
    for (const part of [".board", ".note textarea", ".toolbar"]) await user.seesWhole(part);
  },

  async "the editor's tools, its undo and its verdict are in view with the board"(user) {
    await user.visit("editor", "4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1");
    await user.hears("No game can reach it");
    for (const size of [
      { width: 390, height: 720 },
      { width: 844, height: 390 },
    ]) {
      await user.resize(size);
      for (const part of [".board", ".palette", "[aria-label=Undo]", ".status"])
        await user.seesWhole(part);
    }
  },

  async "the move box has room for its prompt"(user) {
    await user.sitDown("e4", {}, "analyse");
    await user.fill("Type a move", "Type a move");
    for (const width of [320, 390, 844, 1180]) {
      await user.resize({ width, height: 720 });
      const fits = await user
        .field("Type a move")
        .evaluate((box) => box.scrollWidth <= box.clientWidth);
      assert(fits, `at ${width} pixels`);
    }
  },

  async "a phone shows the whole card of a result, and checkboxes of one size"(user) {
    await user.resize({ width: 390, height: 844 });
    await user.sitDown("f3 e5 g4 Qh4#");
    for (const part of [".board", ".card", ".card .primary"]) await user.seesWhole(part);
    await user.findsNoBarrier();
    await user.press("Play again");
    const widthOf = async (label) => (await user.field(label).boundingBox()).width;
    assert.equal(await widthOf("The computer may resign"), await widthOf("Chess960"));
  },

  async "a low window shows both clocks, the board and a refusal"(user) {
    await user.sitDown("d4 e6 Nc3 Bb4", { clock: "60" });
    await user.drag("c3", "e4");
    await user.hears("pinned");
    for (const size of [
      { width: 844, height: 390 },
      { width: 1366, height: 600 },
    ]) {
      await user.resize(size);
      for (const part of [".far .clock", ".near .clock", ".board", ".status.refused"])
        await user.seesWhole(part);
    }
  },
};
