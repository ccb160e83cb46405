// The page loses none of the user's words.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { withOwnServer } from "../support/own_server.js";
import { eventually } from "../support/server.js";

export default {
  async "a comment on the empty board outlives the first move"(user) {
    await user.visit("analyse");
    await user.fill("Comment", "Before it all");
    await user.click("e2", "e4");
    await user.sees(".move", "e4");
    await user.findsSaved(await user.gameId(), /\{ ?Before it all ?\} 1\. e4/);
  },

  async "a comment that two tabs extend keeps the words of both"(user) {
    const game = await user.server.game("e4");
    await user.server.command(game, "comment", { node: 1, text: "Sound." });
    // This tab hears no news, as when it is hidden.
    await user.page.route("**/events", () => undefined);
    await user.visit("analyse", game.id);
    const other = await user.newTab();
    await other.visit("analyse", game.id);
    await other.fill("Comment", "Sound. Popular too.");
    await user.findsSaved(game.id, /Popular too/);
    await other.page.close();
    await user.fill("Comment", "Sound. And open.");
    await user.findsSaved(game.id, /\{ ?Sound\. And open\. Popular too\. ?\}/);
    await user.page.unrouteAll({ behavior: "ignoreErrors" });
  },

  "a comment typed while the server is down is called unsaved, and saved once it is back": (
    first,
  ) =>
    withOwnServer(first, async (user, restart) => {
      const { id } = await user.sitDown("e4", {}, "analyse");
      await user.server.kill();
      await user.fill("Comment", "Written in the dark");
      await user.sees(".alert", "A comment is not saved yet");
      await user.seesWhole(".alert");
      await restart();
      await user.findsSaved(id, /1\. e4 \{ ?Written in the dark ?\}/);
    }),

  async "a typed arrow is saved once, and a variation's introduction can be edited"(user) {
    const { id } = await user.study("1. e4 ( { Or else } 1. d4 ) *");
    await user.pick(".variation .move", "d4");
    for (const word of ["One", "Two"]) {
      await user.fill("Comment", `[%cal Gd4d5] ${word}`);
      await user.findsSaved(id, new RegExp(word));
    }
    await user.sees("[data-arrow=d4d5]");
    assert.equal(await user.field("Text before the move").inputValue(), "Or else");
    await user.fill("Text before the move", "Better");
    await user.findsSaved(id, /\( ?\{ ?Better ?\} 1\. d4 \{ ?\[%cal Gd4d5\] Two ?\} ?\)/);
  },

  async "after a drag, keys step through the game and leave the comment alone"(user) {
    const { id } = await user.sitDown("e4", { analysis: true }, "analyse");
    await user.keys("End");
    await user.fill("Comment", "Open");
    await user.drag("c7", "c5");
    await user.sees(".move[aria-current]", "c5");
    await user.keys("f", "ArrowLeft");
    await user.sees(".move[aria-current]", "e4");
    await user.sees(".near[data-color=black]");
    await user.findsSaved(id, /1\. e4 \{ ?Open ?\} 1\.\.\. c5 \*/);
  },

  async "changes in two places of one comment are joined, with no word twice"(user) {
    const game = await user.server.game("e4");
    const saved = await user.server.command(game, "comment", { node: 1, text: "A simple plan." });
    await user.page.route("**/events", () => undefined);
    await user.visit("analyse", game.id);
    await user.server.command(saved, "comment", { node: 1, text: "A very simple plan." });
    await user.fill("Comment", "A simple plan. Now.");
    await user.findsSaved(game.id, /\{ ?A very simple plan\. Now\. ?\}/);
    await user.page.unrouteAll({ behavior: "ignoreErrors" });
  },

  async "a stored draft of version 1 is saved, and a damaged one does not stop the page"(user) {
    const game = await user.server.game("e4");
    await user.visit("analyse", game.id);
    const draft = {
      key: "draft-1 old",
      game: game.id,
      path: "e4",
      before: false,
      fen: game.nodes[1].fen,
      base: "",
      text: "From last time.",
      isSaved: false,
    };
    await user.page.evaluate((text) => {
      globalThis.localStorage.setItem("draft-1 old", text);
      globalThis.localStorage.setItem("draft-1 damaged", "{");
    }, JSON.stringify(draft));
    await user.page.reload();
    await user.findsSaved(game.id, /From last time/);
    await user.page.evaluate("localStorage.removeItem('draft-1 damaged')");
  },

  async "a mistyped arrow stays in view, and takes no other with it"(user) {
    const { id } = await user.study("{ [%cal Ge2e4] Hello } *");
    await user.fill("Comment", "Hello [%cal g1f3] [%see later]");
    await user.findsSaved(id, /later/);
    // Until the page has the answer, a reload brings back the words as they were typed.
    await eventually(() =>
      user.page.evaluate("!Object.keys(localStorage).join().includes('draft')"),
    );
    await user.page.reload();
    await user.sees("[data-arrow=e2e4]");
    assert.equal(await user.comment.inputValue(), "Hello [ %cal g1f3] [ %see later]");
  },

  async "words before a move can be emptied and typed anew, and follow a promotion"(user) {
    const { id } = await user.study("1. e4 e5 ({ Or else } 1... c5) { Then } 2. Nf3 *");
    await user.pick(".move", "Nf3");
    await user.fill("Text before the move", "");
    await user.findsSaved(id, /c5 ?\) 2\. Nf3/);
    await user.page.keyboard.type("fine");
    await user.findsSaved(id, /\{ ?fine ?\} 2\. Nf3/);
    await user.pick(".variation .move", "c5");
    await user.press("Promote");
    await user.findsSaved(id, /1\. e4 \{ ?Or else ?\} 1\.\.\. c5/);
    await user.seesNo(".growing.before");
  },

  async "words typed while their game is renamed are saved, and the page says where"(user) {
    const { id } = await user.sitDown("e4", {}, "analyse");
    let release;
    const renamed = new Promise((resolve) => (release = resolve));
    await user.page.route("**/comment", (route) => renamed.then(() => route.continue()));
    await user.fill("Comment", "Just in time");
    await user.server.ask(`files/${encodeURIComponent(id)}/rename`, { name: "Other" });
    release();
    await user.sees(".toast", /saved on this board/);
    assert.equal(await user.comment.inputValue(), "Just in time");
    await user.page.unrouteAll({ behavior: "ignoreErrors" });
  },

  "words for a game that can no longer be read get a board of their own": (first) =>
    withOwnServer(first, async (user, restart) => {
      const { id } = await user.sitDown("e4", {}, "analyse");
      await user.server.kill();
      await user.fill("Comment", "Not to be lost");
      await user.sees(".alert", "A comment is not saved yet");
      writeFileSync(user.server.path(id), "1. e4 Ke3 *");
      await restart();
      await eventually(async () =>
        (await user.server.files()).some((file) =>
          user.server.saved(file).includes("Not to be lost"),
        ),
      );
    }),
};
