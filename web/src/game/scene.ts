import type { Color, Game } from "../api/types";
import { opposite } from "../board/pieces";
import { amend, leavingPosition } from "../state/navigation";
import type { Place } from "../state/place";
import { getState, type State } from "../state/store";
import { isKnown } from "../words";
import { pathOf, type Path, type Tree, type TreeNode } from "./tree";

/** The state with a game on view, and what follows from that. Panels take it as their props. */
export interface Scene {
  state: State;
  place: Place;
  tree: Tree;
  game: Game;
  /** The move on view, and its name. */
  node: TreeNode;
  path: Path;
  bottom: Color;
}

/** The side of the one human, or the one that a chapter of a Lichess study asks for. */
function usualBottom({ players: { white, black }, tags }: Game): Color {
  if (white.computer !== black.computer) return white.computer ? "black" : "white";
  return tags.Orientation === "black" ? "black" : "white";
}

export function sceneOf(state: State): Scene | undefined {
  const { place, tree } = state;
  if (!place || !tree) return undefined;
  const node = place.path === undefined ? tree.last : tree.nearest(place.path);
  const bottom = place.side ?? usualBottom(tree.game);
  return { state, place, tree, game: tree.game, node, path: pathOf(node), bottom };
}

/** For an action, which must not rely on what was last drawn. */
export const currentScene = () => sceneOf(getState());

export function select(node: TreeNode): void {
  const { place, tree } = getState();
  const followsGame = place?.view === "play" && node === tree?.last;
  amend({ path: followsGame ? undefined : pathOf(node) }, leavingPosition);
}

export function flip(): void {
  const scene = currentScene();
  if (scene) amend({ side: opposite(scene.bottom) });
}

/** What the record says. A study may end in mate, and still have none. */
export const resultOf = ({ tags, outcome }: Game) =>
  tags.Result === "*" ? undefined : outcome?.result;

export const hasPlayers = ({ tags }: Game) => isKnown(tags.White) || isKnown(tags.Black);

export function titleOf(game: Game): string {
  const { name, tags, players, kind } = game;
  if (name !== null) return name;
  if (isKnown(tags.ChapterName)) return tags.ChapterName;
  if (hasPlayers(game) || kind === "game") return `${players.white.name} – ${players.black.name}`;
  return isKnown(tags.Event) && tags.Event !== "Analysis" ? tags.Event : "Analysis board";
}
