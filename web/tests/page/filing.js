import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { scratchFolder } from "../support/server.js";

const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
const upload = (user, ...files) => user.page.locator("[type=file]").setInputFiles(files);

function zipOf(members) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(members)) writeFileSync(join(cwd, name), text);
  return execFileSync("zip", ["-q", "-", ...Object.keys(members)], { cwd });
}

export default {
  async "a study opens at its start in Analyse, and displaces no game in progress"(user) {
    await user.server.game("d4");
    writeFileSync(user.server.path("Put there"), "1. c4 c5 *");
    await user.visit("games");
    await user.paste("1. e4 e5 *");
    await user.hears("The start");
    await user.follow("Play");
    await user.sees(".playing .move", "d4");
    await user.follow("Games");
    await user.pick(".game-row", "Put there");
    await user.sees(".analysing .move", "c5");
    await user.hears("The start");
    await user.visit("play");
    await user.sees(".playing .move", "d4");
  },

  async "several files are imported at once, archives among them"(user) {
    await user.visit("games");
    await user.press("Import");
    const archive = zipOf({ "a.pgn": "1. a3 *", "b.pgn": "1. b3 *" });
    await upload(user, file("club.zip", archive), file("one.pgn.gz", gzipSync("1. h3 *")));
    await user.sees(".toast", /Imported 3\sgames from 2\sfiles/);
    await user.sees(".game-row", /club2\sgames/);
    assert.match(user.server.saved("one"), /1\. h3/);
  },

  async "an import is read in the encoding and the language that are chosen"(user) {
    await user.visit("games");
    await user.press("Import");
    await user.choose("Language of the moves", "german");
    await upload(
      user,
      file("Tal.pgn", Buffer.from('[White "\xd2\xe0\xeb\xfc"] 1. Sf3 1-0', "latin1")),
    );
    await user.sees("dialog .warning", "Òàëü");
    await user.choose("Encoding", "CP1251");
    await user.press("Open");
    await user.sees(".name", "Таль");
    await user.seesOn("f3", "wn");
  },

  async "Import stays open when its file chooser is dismissed"(user) {
    await user.visit("games");
    await user.press("Import");
    await user.page.locator("[type=file]").dispatchEvent("cancel");
    await upload(user, file("one.pgn", "1. h3 *"));
    await user.sees(".move", "h3");
  },

  async "moves copied from a word processor are read, and not the picture of them"(user) {
    await user.visit("games");
    await user.page.evaluate(`{
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "1. g3 *");
      clipboardData.items.add(new File(["pixels"], "image.png", { type: "image/png" }));
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }`);
    await user.sees(".move", "g3");
  },

  async "a chapter opens from the side that it asks for, and the next game keeps a flip"(user) {
    await user.study('[Orientation "black"] 1. e4 *\n\n[Event "B"] 1. d4 *\n\n[Event "C"] 1. c4 *');
    await user.sees(".near[data-color=black]");
    await user.press("Next game");
    await user.sees(".near[data-color=white]");
    await user.press("Flip the board");
    await user.press("Next game");
    await user.sees(".move", "c4");
    await user.sees(".near[data-color=black]");
  },

  async "a long comment is saved whole, and one past the limit is kept with the cause"(user) {
    const { id } = await user.study("1. e4 *");
    await user.fill("Comment", `${"word ".repeat(3000)}last`);
    await user.findsSaved(id, /last ?\}/);
    await user.fill("Comment", "word ".repeat(13_000));
    await user.sees(".alert", "over 60,000 bytes");
    await user.fill("Comment", "Brief");
    await user.findsSaved(id, /Brief/);
  },

  async "a game is renamed and deleted, and each is undone"(user) {
    const { id } = await user.server.game("e4");
    const saved = user.server.saved(id);
    await user.visit("games");
    await user.press("Rename White – Black");
    await user.fill("Name of the file", "Friday");
    await user.keys("Enter");
    await user.sees(".game-row", "Friday");
    assert.deepEqual(await user.server.files(), ["Friday"]);
    await user.press("Undo");
    await user.sees(".toast", "old name");
    await user.press("Delete White – Black");
    await user.sees("main", "None yet");
    await user.press("Undo");
    await user.sees(".game-row");
    assert.equal(user.server.saved(id), saved);
  },

  async "no empty game is saved"(user) {
    await user.visit("play");
    await user.follow("Analyse");
    await user.press("New board");
    await user.press("New game");
    await user.press("Start");
    await user.sees(".playing");
    assert.deepEqual(await user.server.files(), []);
    await user.type("e4");
    await user.hears("Black:");
    assert.equal((await user.server.files()).length, 1);
  },

  async "a variant's game is declined by name, and its file left alone"(user) {
    const pgn = '[Site "Luft"]\n[Variant "Crazyhouse"]\n\n1. e4 d5 2. exd5 Qxd5 *\n';
    writeFileSync(user.server.path("drops"), pgn);
    await user.visit("play");
    await user.sees(".moves:empty");
    await user.follow("Games");
    await user.sees("div.game-row", /Crazyhouse.*only standard chess and Chess960/);
    await user.paste(pgn);
    await user.sees("dialog .problem", "Crazyhouse");
    await user.visit("analyse", "drops");
    await user.sees("main [role=alert]", "Crazyhouse");
    assert.deepEqual(await user.server.files(), ["drops"]);
    assert.equal(readFileSync(user.server.path("drops"), "utf8"), pgn);
  },

  async "a study that ends in mate opens at its start, and gains no result"(user) {
    const { id } = await user.study('[Result "*"]\n\n1. f3 e5 2. g4 Qh4# *');
    await user.hears("The start");
    await user.seesNo(".about .heading strong");
    await user.fill("Comment", "Find the mate");
    await user.findsSaved(id, /Find the mate[^]*Qh4# \*/);
  },

  async "a friend's unfinished game from Luft displaces no game in progress"(user) {
    await user.server.game("d4");
    await user.study('[Site "Luft"]\n[Black "Luft level 3"]\n\n1. c4 c5 *');
    await user.visit("play");
    await user.sees(".playing .move", "d4");
  },

  async "a file is found by any of its games, and shows a warning of its first"(user) {
    await user.study(
      '[Event "Spring"] 1. e4 1-0\n[Event "Autumn"] [White "Réti"] 1. Nf3 1-0',
      "club",
    );
    await user.study('[White "Alder"] [Result "1-0"] 1. d4 d5');
    await user.visit("games");
    await user.sees(".game-row", "some may be missing");
    await user.fill("Search", "reti");
    await user.sees(".details", "1 of 2");
    await user.sees(".game-row", "A file of several games");
  },
};
