// What a player can do in Play.
import { ask, gamePath } from "../api/client";
import type { Explanation, Game, LegalMove, Step, Verdict } from "../api/types";
import { movesFor, textOf } from "../board/move_input";
import { playSound } from "../parts/sounds";
import { amend, leavingPosition } from "../state/navigation";
import { announce, explain } from "../state/remarks";
import { getState, update } from "../state/store";
import { command, currentId } from "./link";
import { narrate, soundChange } from "./narration";

const gameOnView = () => getState().tree?.game;
const showPresent = () => amend({ path: undefined }, leavingPosition);

/** Resolves to whether it was done. */
export async function act(id: string, name: string, details?: object): Promise<boolean> {
  try {
    const game = await command(id, name, details);
    if (name === "offer-draw" && !game.outcome && !game.draw_offer)
      announce("The computer declines the draw.");
    return true;
  } catch (error) {
    if (gameOnView()?.id === currentId(id)) showPresent();
    explain(error);
    playSound("refusal");
    return false;
  }
}

function setPremove(premove: Step | string): void {
  const text = typeof premove === "string" ? premove : `${premove.from} to ${premove.to}`;
  update({ premove });
  announce(`Premove: ${text}. Escape cancels it.`);
}

export function cancelPremove(): void {
  if (getState().premove === undefined) return;
  update({ premove: undefined });
  announce("The premove is cancelled.");
}

export async function playText(move: string): Promise<boolean> {
  const game = gameOnView();
  if (!game) return false;
  if (game.thinking) setPremove(move);
  else if (!(await isHeldBack(game, move))) return act(game.id, "move", { move });
  return true;
}

/** Whether the coach keeps the move from being played for now. An illegal one goes on to its refusal. */
async function isHeldBack({ id, version, current, outcome }: Game, move: string): Promise<boolean> {
  if (!getState().settings.coach || outcome) return false;
  const verdict = await ask<Verdict>(`${gamePath(id)}/judge`, {
    version,
    node: current,
    move,
  }).catch(() => undefined);
  // The move was meant for the position that was seen.
  const now = gameOnView();
  if (now?.id !== currentId(id) || now.current !== current) return true;
  if (verdict?.judgement !== "blunder") return false;
  showPresent();
  update({ warning: verdict });
  announce(`${verdict.board.move.san} is a blunder. ${verdict.explanation?.text}`);
  return true;
}

export async function playStep(step: Step): Promise<void> {
  const game = gameOnView();
  if (!game) return;
  const moves = movesFor(game.legal_moves, step);
  if (game.thinking) setPremove(step);
  else if (moves.length > 1) update({ promotion: moves });
  else await playText(textOf(game.legal_moves, step));
}

type Hint = LegalMove & { explanation: Explanation; threat: Explanation | null };

export async function showHint({ id, version }: Game): Promise<void> {
  announce("Looking for a good move.");
  const move = await ask<Hint>(`${gamePath(id)}/hint`, { version });
  if (gameOnView()?.version !== version) return;
  showPresent();
  const { text, marks } = move.explanation;
  const warning = move.threat ? `${move.threat.text} ` : "";
  update({ remark: { text: `${warning}Try ${move.san}. ${text}`, marks } });
}

const standsAlike = (a: Game, b: Game) =>
  a.current === b.current &&
  a.thinking === b.thinking &&
  a.draw_offer === b.draw_offer &&
  a.outcome?.result === b.outcome?.result &&
  a.nodes[a.current]?.fen === b.nodes[b.current]?.fen;

/** Shows and says what has changed in the game on view, and plays a premove whose time has come. */
export function react(game: Game, previous: Game): void {
  if (standsAlike(game, previous)) return;
  const { premove } = getState();
  showPresent();
  announce(narrate(game, previous));
  soundChange(game, previous);
  if (premove === undefined || game.thinking) return;
  update({ premove: undefined });
  if (game.outcome || game.current <= previous.current) return;
  void playText(typeof premove === "string" ? premove : textOf(game.legal_moves, premove));
}
