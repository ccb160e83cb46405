import type { Piece, PositionReport, Square } from "../api/types";
import { Board } from "../board/board";
import type { BoardInput } from "../board/hand";
import { opposite } from "../board/pieces";
import { withPiece, withStep } from "../board/placement";
import { openDialog } from "../dialogs/dialog";
import { NewGameDialog } from "../dialogs/new_game";
import {
  checkPosition,
  emptyBoard,
  fieldsOf,
  redo,
  reportOf,
  setFields,
  setPosition,
  shownFen,
  undo,
  usualStart,
  type Fields,
} from "../editor/editing";
import { Palette } from "../editor/palette";
import { createGame } from "../game/link";
import { isTyping, useTask, useWindowEvent } from "../hooks";
import { Button, Checkbox, Choice, Field, IconButton, Status, TextInput } from "../parts/controls";
import { amend, go } from "../state/navigation";
import type { Place } from "../state/place";
import type { Remark, State } from "../state/store";

const castlingLabels = { K: "White O-O", Q: "White O-O-O", k: "Black O-O", q: "Black O-O-O" };
const sides: [string, string][] = [
  ["w", "White"],
  ["b", "Black"],
];

function judgement({ problem, outcome, warnings, unreachable }: PositionReport): Remark {
  if (problem) return { text: problem.message, isRefusal: true, culprits: problem.squares };
  const standing = outcome?.description ?? "This position can be played.";
  const doubts = unreachable ? [`No game can reach it: ${unreachable}`, ...warnings] : warnings;
  return { text: [standing, ...doubts].join(" "), isWarning: doubts.length > 0 };
}

function Rights({ turn, castling, enPassant, chess960 }: Fields & { chess960: boolean }) {
  const squares = [..."abcdefgh"].map((file) => file + (turn === "w" ? "6" : "3"));
  const crossings = [...new Set(["-", ...squares, enPassant])].map((square): [string, string] => [
    square,
    square === "-" ? "None" : square,
  ]);
  // Rights that are given as files stay as they are.
  const withRight = (letter: string, isGiven: boolean) =>
    [..."KQ", ..."ABCDEFGH", ..."kq", ..."abcdefgh"]
      .filter((each) => (each === letter ? isGiven : castling.includes(each)))
      .join("");
  return (
    <>
      <div class="pair">
        <Choice
          label="To move"
          options={sides}
          value={turn}
          set={(side) => setFields({ turn: side, enPassant: "-" })}
        />
        <Choice
          label="En passant square"
          options={crossings}
          value={enPassant}
          set={(square) => setFields({ enPassant: square })}
        />
      </div>
      <div class="pair">
        {Object.entries(castlingLabels).map(([letter, label]) => (
          <Checkbox
            label={label}
            value={castling.includes(letter)}
            set={(isGiven) => setFields({ castling: withRight(letter, isGiven) })}
          />
        ))}
        <Checkbox
          label="Chess960"
          value={chess960}
          set={(isOn) => setPosition({ chess960: isOn })}
        />
      </div>
    </>
  );
}

function onShortcut(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (isTyping(event) || !(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key)) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
}

export function Editor({ state, place }: { state: State; place: Place }) {
  const { subject: fen, side: bottom = "white" } = place;
  const { tool, past, future, checked } = state.editor;
  const fields = fieldsOf(shownFen(state));
  const { placement } = fields;
  const report = reportOf(state);
  const chess960 = Boolean(place.chess960 || report?.chess960);
  // The server writes rights that were given as files in the letters that the boxes stand for.
  const { castling } = report && /[a-h]/i.test(fields.castling) ? fieldsOf(report.fen) : fields;
  useTask(checkPosition, [fen, place.chess960]);
  useWindowEvent("keydown", onShortcut);

  const put = (square: Square, piece?: Piece) =>
    setFields({ placement: withPiece(placement, square, piece) });
  const input: BoardInput = {
    occasion: `${tool} ${fen}`,
    press(square) {
      if (tool === "move") return false;
      put(square, tool === "erase" || tool === placement.get(square) ? undefined : tool);
      return true;
    },
    mayLift: () => tool === "move",
    targets: () => [],
    drop: (step) => setFields({ placement: withStep(placement, step) }),
    dropOutside: put,
  };
  const start = { fen, chess960, turn: fields.turn === "w" ? "white" : "black" } as const;
  async function analyse(): Promise<void> {
    const { id } = await createGame({ fen, chess960, analysis: true });
    await go({ view: "analyse", subject: id, side: place.side });
  }

  const remark = state.remark ?? (checked ? judgement(checked.report) : { text: "" });
  return (
    <div class="table editing">
      <h1 class="unseen">Position editor</h1>
      <div class="stage">
        <Board fen={shownFen(state)} bottom={bottom} input={input} culprits={remark.culprits} />
      </div>
      <div class="panel">
        <Palette tool={tool} drop={put} />
        <div class="buttons">
          <IconButton icon="undo" label="Undo" disabled={past.length === 0} onClick={undo} />
          <IconButton icon="redo" label="Redo" disabled={future.length === 0} onClick={redo} />
          <IconButton
            icon="flip"
            label="Flip the board"
            onClick={() => amend({ side: opposite(bottom) })}
          />
          <Button onClick={() => setPosition({ fen: usualStart, chess960: false })}>
            Start position
          </Button>
          <Button onClick={() => setPosition({ fen: emptyBoard })}>Clear</Button>
        </div>
        <Rights {...fields} castling={castling} chess960={chess960} />
        <Field label="FEN">
          <TextInput autocapitalize="off" value={fen} set={(text) => setPosition({ fen: text })} />
        </Field>
        <div class="foot">
          <Status {...remark} />
          <div class="buttons">
            <Button
              class="primary"
              disabled={!report || !!report.problem || !!report.outcome}
              onClick={() => openDialog(<NewGameDialog start={start} />)}
            >
              Play from here
            </Button>
            <Button disabled={!report || !!report.problem} onClick={analyse}>
              Analyse
            </Button>
          </div>
        </div>
      </div>
    </div>
  );
}
