import { ask } from "../api/client";
import type { Game, GameSummary } from "../api/types";
import { button, el, field, isTyping } from "../dom";
import { createGame } from "../game/link";
import { go } from "../router";
import { dialogForm, openDialog } from "./dialog";
import { describeGame, gameList } from "./game_list";
import { messageOf } from "./status";

// The server's limit. It hangs up on a larger body, and a browser then hides its reason.
const largestFile = 16 * 1024 * 1024;
const looksLikeFen = (text: string) => /^\s*(\w+\/){3,}[^\n[{]*\s*$/.test(text);

function analyse(game: Game): void {
  document.querySelector("dialog")?.close();
  go("analyse", game.id);
}

function offerChoice(file: Blob, games: GameSummary[]): void {
  const problem = el("p", { class: "problem", role: "alert" });
  const choose = (number: number) =>
    ask<Game>(`pgn/${number}`, file).then(
      analyse,
      (error: unknown) => (problem.textContent = messageOf(error)),
    );
  const numbered = games.map((game, index) => ({ ...game, number: index + 1 }));
  openDialog(
    "Pick a game",
    problem,
    gameList(numbered, (game) =>
      button(describeGame(game), () => choose(game.number), {
        class: "game-row",
        disabled: game.error !== null,
      }),
    ),
  );
}

/** A file goes to the server as bytes, since only the reader there can tell its encoding. */
async function importGames(file: Blob): Promise<void> {
  if (file.size > largestFile)
    throw new Error("That is over 16 MiB. Pick the games you want with luft pgn export.");
  const start = await file.slice(0, 1000).text();
  if (looksLikeFen(start)) return analyse(await createGame({ fen: start.trim(), analysis: true }));
  const { games } = await ask<{ games: GameSummary[] }>("pgn", file);
  if (games.length > 1) offerChoice(file, games);
  else analyse(await ask<Game>("pgn/1", file));
}

export function openImportDialog(given?: File | string): void {
  const text = el("textarea", { rows: 8, spellcheck: "false" }, typeof given === "string" && given);
  const picker = el("input", { type: "file", accept: ".pgn,.fen,.txt" });
  const form = dialogForm(
    "Open",
    [
      field("Paste a PGN or a FEN", text),
      field("Or choose a file, or drop it on the page", picker),
    ],
    () => importGames(new Blob([text.value])),
  );
  const read = (source?: File | string) => {
    if (source) void form.attempt(() => importGames(new Blob([source])));
  };
  picker.addEventListener("change", () => read(picker.files?.[0]));
  openDialog("Import", form.element);
  text.focus();
  read(given);
}

export function acceptDroppedAndPastedGames(): void {
  const receive = (event: Event, data: DataTransfer | null) => {
    const given = data?.files[0] ?? (isTyping(event) ? undefined : data?.getData("text/plain"));
    if (!given) return;
    event.preventDefault();
    openImportDialog(given);
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
}
