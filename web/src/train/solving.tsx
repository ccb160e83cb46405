import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { ask, askForFile, messageOf } from "../api/client";
import type { BoardState } from "../api/types";
import { download } from "../download";
import { useTask } from "../hooks";
import { Button, Choice } from "../parts/controls";
import { amend, leavingPosition } from "../state/navigation";
import { address, type Place } from "../state/place";
import { update, type State } from "../state/store";
import { capitalized, counted, themeText } from "../words";
import { Exercise, takenBack, type Standing } from "./exercise";
import type { Puzzle, PuzzleTry, SetTally } from "./types";

export const tallyText = ({ puzzles, solved, to_repeat: toRepeat }: SetTally) =>
  `${solved.toLocaleString("en")} of ${counted(puzzles, "puzzle")} solved${toRepeat ? `, ${toRepeat} to repeat` : ""}`;

interface PuzzleProps {
  state: State;
  set: string;
  puzzle: Puzzle;
  next: () => void;
  children: ComponentChildren;
}

function OnePuzzle({ state, set, puzzle, next, children }: PuzzleProps) {
  const solver = puzzle.board.turn;
  const opening = `${puzzle.is_repeat ? "You have missed this one before. " : ""}${capitalized(solver)} to move. Find the best move.`;
  const [asked, setAsked] = useState<{ step: number; board: BoardState; text: string }>({
    step: 0,
    board: puzzle.board,
    text: opening,
  });
  const [outcome, setOutcome] = useState<Standing>();
  const tries = useRef({ hasFailed: false, isBusy: false }).current;
  const question: Standing = { stage: "asking", ...asked };
  const standing = outcome ?? question;

  /** Without a move, the answer is played. */
  async function attempt(move?: string): Promise<void> {
    if (tries.isBusy) return;
    tries.isBusy = true;
    const request = { set, id: puzzle.id, step: asked.step, move, has_failed: tries.hasFailed };
    const {
      is_right: isRight,
      board,
      reply,
      explanation,
    } = await ask<PuzzleTry>("puzzles/try", request).finally(() => (tries.isBusy = false));
    const san = board.move?.san;
    tries.hasFailed ||= !isRight || !move;
    if (!isRight) {
      const text = `${explanation?.text ?? `${san} is not the best move.`} Try again.`;
      return setOutcome({ stage: "wrong", board, text, marks: explanation?.marks });
    }
    const verdict = move ? `${san} is right.` : `The move is ${san}.`;
    if (reply) {
      setOutcome(undefined);
      return setAsked({
        step: asked.step + 1,
        board: reply,
        text: `${verdict} The answer to it is ${reply.move?.san}. Go on.`,
      });
    }
    const text = `${verdict} ${tries.hasFailed ? "This puzzle will come back." : "Solved!"}`;
    setOutcome({ stage: move ? "right" : "shown", board, text });
  }
  const tryAgain = () => setOutcome((now) => takenBack(question, now));
  const isOver = standing.stage === "right" || standing.stage === "shown";
  const buttons = isOver ? (
    <Button class="primary" onClick={next}>
      Next
    </Button>
  ) : (
    <Button onClick={() => attempt()}>Show the move</Button>
  );
  const facts = [
    ...puzzle.themes.map(themeText),
    puzzle.rating && `Rated ${puzzle.rating}`,
    puzzle.source,
  ];
  return (
    <Exercise {...{ state, solver, standing, attempt, tryAgain, buttons }} title={set}>
      {isOver && <p class="details">{facts.filter(Boolean).join(" · ")}</p>}
      {children}
    </Exercise>
  );
}

/** The puzzles of one set, in the order in which the server offers them. */
export function Solving({ state, place }: { state: State; place: Place }) {
  const set = place.subject;
  const theme = place.options?.theme ?? "";
  const [round, setRound] = useState(0);
  const [offer, setOffer] = useState<SetTally & { puzzle: Puzzle | null; round: number }>();
  const [failure, setFailure] = useState("");
  useTask(
    (signal) =>
      ask<SetTally & { puzzle: Puzzle | null }>("puzzles/next", { set, theme }).then(
        (found) => {
          if (signal.aborted) return;
          update(leavingPosition);
          setOffer({ ...found, round });
        },
        (error: unknown) => setFailure(messageOf(error)),
      ),
    [theme, round],
  );

  const themes = Object.entries(offer?.themes ?? {}).map(([name, count]): [string, string] => [
    name,
    `${themeText(name)} (${count})`,
  ]);
  async function saveWorksheet(): Promise<void> {
    const title = theme ? `${set}: ${themeText(theme).toLowerCase()}` : set;
    download(`${set}.pdf`, await askForFile("puzzles/worksheet", { set, theme, title }));
  }
  const about = offer && (
    <div class="about-set">
      <Choice
        label="Theme"
        options={[["", "All"], ...themes]}
        value={theme}
        set={(chosen) => amend({ options: { theme: chosen } })}
      />
      <Button onClick={saveWorksheet}>Worksheet</Button>
      <p class="details">
        {tallyText(offer)}. <a href={address({ view: "train", subject: "" })}>All puzzles</a>
      </p>
    </div>
  );
  if (offer?.puzzle && !failure) {
    return (
      <OnePuzzle
        key={`${offer.puzzle.id} ${offer.round}`}
        {...{ state, set }}
        puzzle={offer.puzzle}
        next={() => setRound(round + 1)}
      >
        {about}
      </OnePuzzle>
    );
  }
  return (
    <section class="sheet">
      <h1>{set}</h1>
      {failure && (
        <p class="problem" role="alert">
          {failure}
        </p>
      )}
      {offer && !failure && (
        <p role="status">
          Nothing is left here for now. Those that you missed come back after a day, and after a
          week.
        </p>
      )}
      {about}
    </section>
  );
}
