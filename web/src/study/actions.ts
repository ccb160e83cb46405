// What can be done to the game on view in Analyse.
import { ask, gamePath, isRefusal, listen } from "../api/client";
import type { Game, LegalMove, Mark, PositionReport, ReviewEvent, Step } from "../api/types";
import { toggledMark } from "../board/arrows";
import { movesFor, textOf } from "../board/move_input";
import { accept, copyOf, currentId, edit } from "../game/link";
import { currentScene, select, type Scene } from "../game/scene";
import { fenOf, pathOf, Tree, type Path, type TreeNode } from "../game/tree";
import { playSound } from "../parts/sounds";
import { go } from "../state/navigation";
import { announce, complain, explain } from "../state/remarks";
import { getState, update } from "../state/store";
import { saveDrafts } from "./drafts";
import { toggled } from "./glyphs";

type Details = (node: TreeNode) => object;

function editNode(id: string, path: Path, name: string, details: Details): Promise<Game> {
  return edit(id, name, (tree) => {
    const node = tree.find(path);
    if (!node) throw new Error("That move has been deleted meanwhile.");
    return { node: node.index, ...details(node) };
  });
}

const selectedPath = (game: Game) => pathOf(new Tree(game).at(game.selected ?? 0));

/** Changes the shape of the tree, and goes where that leads unless the user has gone elsewhere. */
async function reshape({ game, place, path }: Scene, name: string, details: Details) {
  // A draft names its move by a path, which a promotion can give to the move's twin.
  await saveDrafts();
  const changed = await editNode(game.id, path, name, details);
  const now = currentScene();
  if (now?.game.id === changed.id && now.place.path === place.path)
    select(now.tree.nearest(selectedPath(changed)));
}

/** The same in a copy of the game, which is then shown. */
async function reshapeCopy(scene: Scene, name: string, details: Details, text?: string) {
  await saveDrafts();
  const copy = await copyOf(scene.game.id);
  const changed = await editNode(copy.id, scene.path, name, details);
  await go(
    { view: "analyse", subject: changed.id, path: selectedPath(changed), side: scene.bottom },
    text ? { toast: { text } } : {},
  );
}

async function addMoves(moves: string[]): Promise<boolean> {
  const scene = currentScene();
  if (!scene) return false;
  update({ promotion: undefined });
  try {
    await reshape(scene, "variation", () => ({ moves })).catch((error: unknown) => {
      // PGN has no place for a variation before a game's first move.
      if (!isRefusal(error, "not-begun")) throw error;
      return reshapeCopy(scene, "variation", () => ({ moves }));
    });
    playSound("move");
    return true;
  } catch (error) {
    explain(error);
    playSound("refusal");
    return false;
  }
}

let moving = Promise.resolve(true);

/** Plays moves, in SAN or UCI, after the one on view. Resolves to whether they were taken. */
export const playMoves = (...moves: string[]) => (moving = moving.then(() => addMoves(moves)));

export async function fetchLegalMoves(node: TreeNode): Promise<LegalMove[]> {
  const fen = fenOf(node);
  const known = getState().legal;
  if (known?.fen === fen) return known.moves;
  const chess960 = node.shredder_fen !== undefined;
  const report = await ask<PositionReport>("position", { fen, chess960 });
  const { legal_moves: moves, castling_tries: castlingTries } = report;
  if (currentScene()?.node.fen === node.fen) update({ legal: { fen, moves, castlingTries } });
  return moves;
}

export async function playStep(step: Step): Promise<void> {
  await moving;
  const scene = currentScene();
  if (!scene) return;
  // If the server cannot be asked, the move will say so.
  const legal = await fetchLegalMoves(scene.node).catch(() => []);
  if (currentScene()?.path !== scene.path) return;
  const moves = movesFor(legal, step);
  if (moves.length > 1) update({ promotion: moves });
  else await playMoves(textOf(legal, step));
}

export const promote = (scene: Scene) => reshape(scene, "promote", () => ({})).catch(explain);

export const promoteInCopy = (scene: Scene) =>
  reshapeCopy(scene, "promote", () => ({}), "This is a copy. The game itself is as it was.").catch(
    explain,
  );

export const deleteFrom = (scene: Scene) => reshape(scene, "delete", () => ({})).catch(explain);

const annotate = ({ game, path }: Scene, name: string, details: Details) =>
  editNode(game.id, path, name, details).catch(explain);

export const toggleGlyph = (scene: Scene, nag: number) =>
  annotate(scene, "glyphs", ({ nags = [] }) => ({ nags: toggled(nags, nag) }));

export const toggleMark = (scene: Scene, mark: Mark) =>
  annotate(scene, "marks", ({ marks = [] }) => ({ marks: toggledMark(marks, mark) }));

export const clearMarks = (scene: Scene) => annotate(scene, "marks", () => ({ marks: [] }));

/** One at a time. It goes on when the user looks at something else. */
export async function review(id: string): Promise<void> {
  getState().review?.stop();
  const job = new AbortController();
  const stop = () => job.abort();
  const say = (text: string) => getState().tree?.game.id === currentId(id) && announce(text);
  update({ review: { game: id, share: 0, stop } });
  say("Reviewing the game.");
  await listen<ReviewEvent>(`${gamePath(id)}/review`, {}, job.signal, (event) => {
    if ("game" in event) {
      accept(id, event.game);
      say("The review is done.");
    } else {
      update({ review: { game: id, share: event.done / event.total, stop } });
    }
  }).catch(complain);
  if (getState().review?.stop !== stop) return;
  if (job.signal.aborted) say("The review was stopped.");
  update({ review: undefined });
}
