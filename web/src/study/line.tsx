import type { LineMove } from "../api/types";
import { moveNumber } from "../game/tree";
import { Button } from "../parts/controls";
import { update } from "../state/store";
import { playMoves } from "./actions";

export const preview = (move?: LineMove) => update({ preview: move });

/** Tab comes to a line's first move, and the arrow keys go along it. */
function stepAlongLine(event: KeyboardEvent): void {
  const move = event.target as Element;
  if (event.key === "Escape" && move instanceof HTMLElement) move.blur();
  if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
  const next = event.key === "ArrowLeft" ? move.previousElementSibling : move.nextElementSibling;
  if (next instanceof HTMLButtonElement) next.focus();
  event.preventDefault();
  event.stopPropagation();
}

interface Props {
  label: string;
  moves: LineMove[];
  /** Without it, a line starts at the position on view. */
  play?: (...moves: string[]) => unknown;
}

/** Pointing at a move shows its position, and a click follows the line to it. */
export function Line({ label, moves, play = playMoves }: Props) {
  const follow = (count: number) => play(...moves.slice(0, count).map(({ uci }) => uci));
  return (
    <div class="line" onKeyDown={stepAlongLine}>
      <b>{label}</b>{" "}
      {moves.map((move, place) => (
        <Button
          tabIndex={place === 0 ? 0 : -1}
          onClick={() => follow(place + 1)}
          onMouseDown={(event) => event.preventDefault()}
          onPointerMove={({ pointerType }) => pointerType === "mouse" && preview(move)}
          onFocus={() => preview(move)}
          onBlur={() => preview()}
        >
          {place === 0 || move.color === "white" ? `${moveNumber(move)} ${move.san}` : move.san}
        </Button>
      ))}
    </div>
  );
}
