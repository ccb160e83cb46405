import type { Verdict } from "../api/types";
import { act } from "../game/playing";
import { useWindowEvent } from "../hooks";
import { Button } from "../parts/controls";
import { update } from "../state/store";

export const takeBackWarned = () =>
  update({ warning: undefined, remark: { text: "Look for a better move." } });

/** The board that the coach's sentence is about: after the move, or before one that misses something. */
export function boardOfWarning({ board, explanation }: Verdict) {
  const marks = explanation?.marks;
  return explanation?.fen === board.fen
    ? { fen: board.fen, last: board.move, check: board.check, marks }
    : { marks };
}

/** The coach says why a move is a blunder, and offers it back. */
export function WarningCard({ id, verdict }: { id: string; verdict: Verdict }) {
  const { san, uci } = verdict.board.move;
  useWindowEvent("keydown", ({ key }) => key === "Escape" && takeBackWarned());
  return (
    <div class="card coach">
      <p>
        <strong class="blunder">{san} is a blunder.</strong> {verdict.explanation?.text}
      </p>
      <div class="buttons">
        <Button class="primary" onClick={takeBackWarned}>
          Take it back
        </Button>
        <Button onClick={() => act(id, "move", { move: uci })}>Play it anyway</Button>
      </div>
    </div>
  );
}
