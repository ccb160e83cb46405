import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { luft, mainline } from "../support/server.js";

const scholars = '[White "Alder"] [Black "Birch"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0';
const puzzles = `PuzzleId,FEN,Moves,Rating
one,6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 1,a7a6 e1e8,1000
two,r3k3/p7/8/3N4/8/8/6P1/6K1 b - - 0 1,a7a6 d5c7 e8d7 c7a8,1400
bad,8/8,e2e4 e7e5,1
`;

async function reviewed(user) {
  const { id } = await user.study(scholars);
  await user.press("Review this game");
  await user.sees(".landmarks");
  return id;
}

async function startPuzzles(user) {
  await user.visit("train");
  const file = { name: "club.csv", mimeType: "text/csv", buffer: Buffer.from(puzzles) };
  await user.field("A file of puzzles").setInputFiles(file);
  await user.sees(".toast", /Added 2.puzzles to club\. Left out 1.line\. Line 4/);
  await user.pick(".game-row", "club");
  await user.hears("White to move");
}

export default {
  async "adding to a set keeps the columns that Luft does not know"(user) {
    await startPuzzles(user);
    const file = join((await user.server.ask("puzzles")).folder, "club.csv");
    const own = "FEN,Moves,Notes\n6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 1,a7a6 e1e8,For Tuesday\n";
    writeFileSync(file, own);
    await user.visit("train");
    const buffer = Buffer.from(puzzles);
    await user
      .field("A file of puzzles")
      .setInputFiles({ name: "club.csv", mimeType: "text/csv", buffer });
    await user.sees(".toast", /Added 1.puzzle to club/);
    assert(readFileSync(file, "utf8").startsWith(own));
    assert.equal((await user.server.ask("puzzles")).sets[0].puzzles, 2);
  },

  async "a review says why, and gives accuracy, turning points and what it has not seen"(user) {
    await reviewed(user);
    await user.sees(".tally", /Black \d+%/);
    await user.sees(".landmarks", /Left the named openings with.*Turning point 3… Nf6/);
    await user.pick(".landmarks button", "3… Nf6");
    await user.sees(".why", "Nf6 allows Qxf7#, which is checkmate.");
    await user.sees("[data-name=h5][aria-label*='red arrow to f7']");
    await user.findsNoBarrier();

    const game = await user.sitDown("e4 e5", {}, "analyse");
    await user.press("Review this game");
    await user.sees(".landmarks");
    await user.server.command(await user.server.ask(`games/${game.id}`), "move", { move: "Nf3" });
    await user.sees(".landmarks", "Not reviewed from 2. Nf3");
  },

  async "after the result, one press shows the mistake that lost the game"(user) {
    await user.visit("analyse");
    await user.openTool("Explorer");
    await user.sitDown("f3 e5 g4 Qh4#", {});
    await user.press("Show my mistakes");
    await user.sees(".why", "g4 allows Qh4#, which is checkmate.");
    await user.sees(".graph");
  },

  async "a mistake is retried with its answer hidden, and any good move counts"(user) {
    const id = await reviewed(user);
    const { better } = (await user.server.ask(`games/${id}`)).nodes[6].review;
    await user.press("Flip the board");
    await user.follow("Retry Black's mistakes");
    await user.hears("3… Nf6 was played here.");
    assert(!(await user.page.locator("main").innerText()).includes(better.san));
    await user.findsNoBarrier();
    await user.drag("a7", "a6");
    await user.hears("a6 allows Qxf7#");
    await user.seesOn("a7", "bp");
    await user.hears("a6 allows Qxf7#");
    await user.type("Ke6");
    await user.sees(".status.refused");
    await user.type(better.san === "g6" ? "Qe7" : "g6");
    await user.hears(`is good too. The review chose ${better.san}.`);
    await user.follow("That was the last");
    await user.sees(".analysing");
  },

  async "the coach holds a blunder back, says why, and lets it be played anyway"(user) {
    const game = await user.sitDown("e4 e5 Bc4 Nc6 Qh5");
    const played = async () => mainline(await user.server.ask(`games/${game.id}`)).slice(5);
    await user.use(user.field("Coach"));
    await user.drag("g8", "f6");
    await user.sees(".coach", "Nf6 is a blunder. Nf6 allows Qxf7#");
    await user.seesOn("f6", "bn");
    await user.findsNoBarrier();
    await user.press("Take it back");
    await user.seesOn("g8", "bn");
    assert.deepEqual(await played(), []);
    await user.type("g6");
    await user.sees(".move", "g6");
    await user.type("a3");
    await user.press("Play it anyway");
    await user.sees(".move", "a3");
    assert.deepEqual(await played(), ["g6", "a3"]);
  },

  async "puzzles are imported and solved, and one that was failed comes back"(user) {
    await startPuzzles(user);
    await user.findsNoBarrier();
    await user.drag("e1", "e7");
    await user.hears("Try again.");
    await user.seesOn("e1", "wr");
    await user.type("Re8");
    await user.hears("This puzzle will come back.");
    await user.press("Next");
    await user.seesOn("d5", "wn");
    await user.type("Nc7");
    await user.hears("The answer to it is Kd7.");
    await user.click("c7", "a8");
    await user.hears("Solved!");
    await user.sees(".details", "Fork");

    await user.visit("train", "club");
    await user.hears("You have missed this one before.");
    await user.sees(".about-set", /1 of 2.puzzles solved, 1 to repeat/);
    await user.choose("Theme", "fork");
    await user.hears("Nothing is left here for now.");
  },

  async "progress that cannot be read is left as it is"(user) {
    await startPuzzles(user);
    const file = join(user.server.folder, "puzzles/progress.json");
    writeFileSync(file, '{"version": 2}');
    await user.type("Re8");
    await user.hears("later release");
    assert.equal(readFileSync(file, "utf8"), '{"version": 2}');
  },

  async "a report shows what recurs, and makes puzzles of the mistakes"(user) {
    await user.study(scholars);
    await user.visit("train");
    await user.follow("Review my games");
    await user.press("Make the report");
    await user.sees(".problem", "no game against the computer");
    await user.fill("Player", "birch");
    await user.press("Make the report");
    await user.hears(/accuracy of birch in 1.game, with .*1.blunder/);
    await user.sees(".chart", /Errors by tactic.*Mate.*1 allowed/);
    await user.findsNoBarrier();
    await user.pick("a", "Train on");
    await user.sees(".training h1", "Mistakes of birch");
  },

  async "a position, a game and puzzles are handed out as PNG, GIF and PDF"(user) {
    await user.study(scholars);
    await user.openTool("Download");
    if (!existsSync(join(luft, "../luft-pictures.so"))) {
      await user.press("PNG");
      return user.sees(".toast", "librsvg");
    }
    assert.match(await user.download("PNG"), /^.PNG/);
    assert.match(await user.download("GIF"), /^GIF89a/);
    await startPuzzles(user);
    assert.match(await user.download("Worksheet"), /^%PDF/);
  },

  async "an opponent is chosen by rating, or follows the results"(user) {
    await user.visit("play");
    await user.press("New game");
    await user.choose("Level", "rating");
    await user.use(user.page.getByRole("textbox", { name: /^Rating/ }));
    await user.page.getByRole("textbox", { name: /^Rating/ }).fill("1350");
    await user.press("Start");
    await user.sees(".far", "Luft rated 1350");

    const game = await user.server.game("", { computer: "black", ladder: true });
    await user.server.command(game, "resign");
    await user.press("New game");
    await user.sees("option", "Follows my results: now 800");
    await user.choose("Level", "ladder");
    await user.press("Start");
    await user.sees(".far", "Luft rated 800");
  },

  async "what people would play is shown, and can be played"(user) {
    await user.visit("analyse");
    await user.openTool("People");
    await user.sees(".share", /^e4\d\d%/);
    await user.findsNoBarrier();
    await user.pick(".share", "e4");
    await user.sees(".share", /^e5\d\d%/);
  },
};
