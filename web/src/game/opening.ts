// Which game a place shows.
import { ask, filePath, gamePath, isRefusal } from "../api/client";
import type { Folder, Game, GameFile, GameSummary } from "../api/types";
import type { Opener } from "../state/navigation";
import type { Place } from "../state/place";
import { getState } from "../state/store";
import { rescueBoards, saveDrafts } from "../study/drafts";
import { createGame, currentId, movedGames } from "./link";
import { resultOf } from "./scene";
import { pathOf, Tree } from "./tree";

export const isInProgress = ({ result, error, played_here }: GameSummary) =>
  result === "*" && !error && played_here;

async function defaultGame({ view }: Place): Promise<Game> {
  if (view === "analyse") return createGame({ analysis: true });
  const { games } = await ask<Folder>("games");
  const id = games.find((file) => file.games === 1 && isInProgress(file))?.id;
  const found = id === undefined ? id : await ask<Game>(gamePath(id)).catch(() => undefined);
  return found ?? createGame({ computer: "black" });
}

async function gameNamed(id: string): Promise<Game | undefined> {
  try {
    const game = await ask<Game>(gamePath(id));
    movedGames.delete(id);
    return game;
  } catch (error) {
    if (!isRefusal(error, "not-found")) throw error;
    // What was typed for it gets a new board.
    await saveDrafts();
    return currentId(id) === id ? undefined : gameNamed(currentId(id));
  }
}

async function fileOf({ file }: Game): Promise<GameFile | undefined> {
  const known = getState().file;
  if (!file) return undefined;
  return known?.id === file.id ? known : ask<GameFile>(filePath(file.id));
}

const gone = "That game is not here. It was renamed or deleted, or had nothing to save.";
const rescued = "That game was renamed or deleted. Your comment is saved on this board.";

export const openGame: Opener = async (asked) => {
  const named = asked.subject ? await gameNamed(asked.subject) : undefined;
  const game = named ?? (await defaultGame(asked));
  const tree = new Tree(game);
  const isRescued = named && named.id !== asked.subject && rescueBoards.has(named.id);
  const place: Place =
    named && !isRescued ? { ...asked, subject: game.id } : { view: asked.view, subject: game.id };
  if (game.kind === "analysis") place.view = "analyse";
  if (place.view === "analyse")
    place.path ??= game.played_here || resultOf(game) ? pathOf(tree.last) : "";
  const text = isRescued ? rescued : asked.subject && !named && gone;
  const toast = text ? { toast: { text } } : {};
  return { place, tree, file: await fileOf(game), ...toast };
};
