import type { ComponentChildren } from "preact";
import type { BoardState, Color, Mark, Step } from "../api/types";
import { Board } from "../board/board";
import type { BoardInput } from "../board/hand";
import { isAmong, movesFor, targetsOf, textOf } from "../board/move_input";
import { colorOf } from "../board/pieces";
import { PromotionPicker } from "../board/promotion";
import { useTask } from "../hooks";
import { Status } from "../parts/controls";
import { MoveBox } from "../parts/move_box";
import { playSound } from "../parts/sounds";
import { leavingPosition } from "../state/navigation";
import { explain } from "../state/remarks";
import { update, type State } from "../state/store";
import { classes } from "../words";

/** How an exercise stands. A wrong move is on the board for a moment, with its refutation. */
export interface Standing {
  stage: "asking" | "wrong" | "right" | "shown";
  board: BoardState;
  text: string;
  marks?: Mark[];
}

/** How long a wrong move is shown, in milliseconds. */
const wrongMoveTime = 2000;

/** Back to the question after a wrong move, whose reason is still there to read. */
export const takenBack = (question: Standing, now?: Standing) =>
  now?.stage === "wrong" ? { ...question, text: now.text } : now;

interface Props {
  state: State;
  title: string;
  solver: Color;
  standing: Standing;
  /** Throws the refusal of an illegal move. */
  attempt: (move: string) => Promise<void>;
  /** Takes a wrong move back, if one is on the board. */
  tryAgain: () => void;
  buttons: ComponentChildren;
  children?: ComponentChildren;
}

/** A board on which one move is asked for, and nothing that would give it away. */
export function Exercise({
  state,
  title,
  solver,
  standing,
  attempt,
  tryAgain,
  buttons,
  children,
}: Props) {
  const { remark, promotion } = state;
  const { stage, board } = standing;
  useTask(() => stage === "wrong" && tryAgain(), [standing], wrongMoveTime);

  async function play(move: string): Promise<boolean> {
    if (stage !== "asking" && stage !== "wrong") return false;
    update(leavingPosition);
    try {
      await attempt(move);
      playSound("move");
      return true;
    } catch (error) {
      tryAgain();
      explain(error);
      playSound("refusal");
      return false;
    }
  }
  async function drop(step: Step): Promise<void> {
    const moves = movesFor(board.legal_moves, step);
    if (moves.length > 1) update({ promotion: moves });
    else await play(textOf(board.legal_moves, step));
  }
  const input: BoardInput = {
    occasion: board.fen,
    press() {
      if (stage === "wrong") tryAgain();
      return stage === "wrong";
    },
    mayLift: (piece) => stage === "asking" && colorOf(piece) === board.turn,
    targets: (from) => targetsOf(board.legal_moves, from),
    isMeant: (step) => isAmong(board.castling_tries, step),
    drop,
  };
  const refusal = stage === "asking" && remark?.isRefusal ? remark : undefined;
  return (
    <div class="table training">
      <div class="stage">
        <Board
          fen={board.fen}
          bottom={solver}
          input={input}
          last={board.move}
          check={board.check}
          culprits={refusal?.culprits}
          marks={refusal?.marks ?? standing.marks}
        >
          {promotion && <PromotionPicker choices={promotion} bottom={solver} play={play} />}
        </Board>
      </div>
      <div class="panel">
        <h1>{title}</h1>
        <div class={classes("task", stage)}>
          <Status text={refusal?.text ?? standing.text} isRefusal={refusal !== undefined} />
        </div>
        <div class="buttons">{buttons}</div>
        <MoveBox play={play} />
        {children}
      </div>
    </div>
  );
}
