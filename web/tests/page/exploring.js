import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { clubGames, numberedGames, uploadRoute } from "../support/collections.js";
import { eventually, scratchFolder } from "../support/server.js";

/** Waits until the explorer has these rows, each as its move and its games. */
const seesMoves = (user, expected) =>
  eventually(async () => {
    const rows = await user.page.evaluate(
      `[...document.querySelectorAll(".explored:not(.stale) tbody tr")]
         .map(({ cells }) => cells[0].textContent + " " + cells[1].textContent)`,
    );
    return rows.sort().join(", ") === expected;
  }, `the explorer shows ${expected}`);

async function exploreClub(user) {
  await user.server.ask(uploadRoute("club"), clubGames);
  await user.visit("collections", "club");
  await user.press("Explore");
  await seesMoves(user, "d4 1, e4 3");
}

/** `content` is evaluated in the page. */
const drop = (user, name, content) =>
  user.page.evaluate(`{
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([${content}], ${JSON.stringify(name)}));
    document.querySelector("main").dispatchEvent(
      new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }`);

export default {
  async "the explorer follows the board, and a click plays a move or opens a game"(user) {
    await exploreClub(user);
    await user.sees(".explored tr", /e43.*50%20332021/);
    await user.sees(".explored th", "White's score");
    await user.sees(".top-games", "<b>Bold</b>");
    await user.pick(".explored tbody tr", "e4");
    await user.seesOn("e4", "wp");
    await seesMoves(user, "Nc6 1, c5 1, e5 1");
    await user.sees(".explored th", "Black's score");
    for (const move of ["e5", "Nf3", "Nc6"]) {
      await user.type(move);
      await user.sees(".move", move);
    }
    await seesMoves(user, "Bb5 1, Bc4 1");
    await user.sees(".explored", "C44 King's Knight Opening");

    await user.pick(".top-games button", "Quill");
    await user.sees(".comment", "A note.");
    await user.seesOn("c6", "bn");
    await user.seesOn("f1", "wb");
    await user.pick(".explored a", /2\sgames/);
    await user.sees(".sheet", /2\sgames with the explorer's position/);
  },

  async "a player and a colour narrow the explorer, and outlast a reload"(user) {
    await exploreClub(user);
    await user.press("Filter");
    await user.fill("Player", "quill");
    await seesMoves(user, "d4 1, e4 2");
    await user.choose("Playing as", "black");
    await seesMoves(user, "e4 1");
    await user.visit("analyse");
    await seesMoves(user, "e4 1");
    await user.sees(".explorer", /Games of /);
    await user.press("Filtered");
    await user.fill("Rated at least", "strong");
    await user.sees(".explorer .problem", "A rating is a whole number");
  },

  async "the user's own games are explored, and open as themselves"(user) {
    const { id } = await user.server.game("c4 e5");
    await user.sitDown("", { analysis: true }, "analyse");
    await user.openTool("Explorer");
    await seesMoves(user, "c4 1");
    await user.pick(".top-games button");
    await eventually(async () => (await user.gameId()) === id);
  },

  async "a dropped file becomes a collection, with a word on the games left out"(user) {
    await user.visit("collections");
    const pgn = `${clubGames}\n[Round "1"] 1. e5 *\n\n[Variant "Atomic"] 1. e4 *`;
    await drop(user, "Our club.pgn", JSON.stringify(pgn));
    await user.press("Add");
    await user.hears(/Added 4 of 6\sgames\..*1\sgame with errors.*1\sgame of a variant/);
    await user.sees(".adding details", "Game 5.");
    await user.findsNoBarrier();

    await user.press("Delete Our club");
    await user.seesNo(".game-row:has-text('Our club')");
    await user.press("Undo");
    await user.sees(".game-row", /Our club4\sgames/);
  },

  async "a file past 16 MiB shows its progress, is cancelled, and is then added whole"(user) {
    const path = join(scratchFolder(), "large.pgn");
    writeFileSync(path, numberedGames(9000, 2000));
    async function add() {
      await user.press("Import");
      await user.page.locator("[type=file]").setInputFiles(path);
      await user.press("Add");
    }
    await user.visit("games");
    // At this rate the upload lasts long enough to be cancelled.
    const network = await user.page.context().newCDPSession(user.page);
    const throttle = (uploadThroughput) =>
      network.send("Network.emulateNetworkConditions", {
        offline: false,
        latency: 0,
        downloadThroughput: -1,
        uploadThroughput,
      });
    await network.send("Network.enable");
    await throttle(1e6);
    try {
      await add();
      await user.sees(".adding", /: [1-9][\d,]*\sgames read/);
      assert((await user.page.locator(".adding progress").getAttribute("value")) > 0);
      await user.press("Cancel");
      await user.hears(/Cancelled after adding [1-9]/);
    } finally {
      await throttle(-1);
    }
    await add();
    await user.hears("there already");
    await user.sees(".game-row", /large9,000\sgames/);
  },

  async "a collection is searched, sorted and paged, and Back returns to the same page"(user) {
    await user.server.ask(uploadRoute("club"), clubGames + numberedGames(120));
    await user.visit("collections", "club");
    await user.sees(".sheet", /124\sgames/);
    await user.choose("Order", "-date");
    await user.sees(".game-list li:first-child", "2021");
    await user.fill("Player", "player");
    await user.sees(".sheet", /120\sgames/);
    await user.press("Last page");
    await user.pick(".game-row", "Player 101");
    await user.sees(".analysing .move", "e5");
    await user.page.goBack();
    await user.sees(".game-list li:first-child", "Player 101");
    assert.equal(await user.page.locator(".game-row").count(), 20);
  },

  async "axe finds nothing serious in the explorer and a collection, dark on a phone"(user) {
    await user.resize({ width: 360, height: 740 }, "dark");
    await exploreClub(user);
    await user.press("Filter");
    await user.findsNoBarrier();
    await user.pick(".explored a");
    await user.sees(".game-row");
    await user.findsNoBarrier();
  },

  async "Explore keeps the whole search"(user) {
    await user.server.ask(uploadRoute("club"), clubGames);
    await user.visit("collections", "club");
    await user.fill("Until", "1066");
    await user.press("Explore");
    await user.sees(".explorer", "No game got here");
    await user.press("Filtered");
    assert.equal(await user.field("Until").inputValue(), "1066");
  },
};
