import { useState } from "preact/hooks";
import { ask, gamePath } from "../api/client";
import type { BoardState, Color, Explanation, PositionReport, Verdict } from "../api/types";
import { useFollowing } from "../game/following";
import { currentScene } from "../game/scene";
import { fenOf, numbered, pathOf, type Tree, type TreeNode } from "../game/tree";
import { useTask } from "../hooks";
import { Button } from "../parts/controls";
import { amend, leavingPosition } from "../state/navigation";
import { address, type Place } from "../state/place";
import type { State } from "../state/store";
import { capitalized } from "../words";
import { Exercise, takenBack, type Standing } from "./exercise";

export const retrySubject = ".retry";

export const retryPlace = (game: string, side: Color): Place => ({
  view: "train",
  subject: retrySubject,
  side,
  options: { game },
});

/** A side's mistakes and blunders, or else its inaccuracies. */
export function mistakesOf(tree: Tree, side: Color): TreeNode[] {
  const errors = tree.mainline.filter(({ review, move }) => review && move?.color === side);
  const grave = errors.filter(({ review }) => review?.judgement !== "inaccuracy");
  return grave.length > 0 ? grave : errors;
}

function judge(node: TreeNode, move: string): Promise<Verdict> {
  const { id = "", version } = currentScene()?.game ?? {};
  return ask<Verdict>(`${gamePath(id)}/judge`, { version, node: node.index, move });
}

function explain(node: TreeNode): Promise<Explanation> {
  const { id = "", version } = currentScene()?.game ?? {};
  return ask<Explanation>(`${gamePath(id)}/explain`, { version, node: node.index });
}

interface MistakeProps {
  state: State;
  title: string;
  mistake: TreeNode;
  before: TreeNode;
  back: string;
  /** Absent for the last. */
  next?: () => void;
}

function Mistake({ state, title, mistake, before, back, next }: MistakeProps) {
  const [legal, setLegal] = useState<PositionReport>();
  const [outcome, setOutcome] = useState<Standing>();
  useTask(
    async () =>
      setLegal(
        await ask<PositionReport>("position", {
          fen: fenOf(before),
          chess960: before.shredder_fen !== undefined,
        }),
      ),
    [],
  );

  const better = mistake.review?.better;
  const { legal_moves = [], castling_tries = [] } = legal ?? {};
  const board: BoardState = { ...before, legal_moves, castling_tries };
  const { from, to } = mistake.move ?? {};
  const question: Standing = {
    stage: "asking",
    board,
    text: `${numbered(mistake)} was played here. Find a better move for ${capitalized(before.turn)}.`,
    marks: from && to ? [{ color: "red", from, to }] : [],
  };
  const standing = outcome ?? question;

  async function attempt(move: string): Promise<void> {
    const { board: after, judgement, explanation } = await judge(before, move);
    const { uci, san } = after.move;
    if (uci === better?.uci)
      return setOutcome({ stage: "right", board: after, text: `Right: ${san} is best.` });
    if (!judgement && uci !== mistake.move?.uci) {
      return setOutcome({
        stage: "right",
        board: after,
        text: `${san} is good too. The review chose ${better?.san}.`,
      });
    }
    // What a move misses would give the answer away.
    const allowed = explanation?.fen === after.fen ? explanation : undefined;
    const text = `${allowed?.text ?? `There is a better move than ${san}.`} Try again.`;
    setOutcome({ stage: "wrong", board: after, text, marks: allowed?.marks });
  }
  async function show(): Promise<void> {
    if (!better) return;
    const shown: Standing = {
      stage: "shown",
      board,
      text: `${better.san} was best.`,
      marks: [{ ...better, color: "green" }],
    };
    setOutcome(shown);
    // The answer stands without its reason.
    const why = await explain(mistake).catch(() => undefined);
    if (why) setOutcome({ ...shown, text: `${shown.text} ${why.text}` });
  }
  const tryAgain = () => setOutcome((now) => takenBack(question, now));
  const isOver = standing.stage === "right" || standing.stage === "shown";
  const buttons = (
    <>
      {!isOver && <Button onClick={show}>Show the answer</Button>}
      {next && (
        <Button class={isOver ? "primary" : ""} onClick={next}>
          {isOver ? "Next" : "Skip"}
        </Button>
      )}
      {!next && isOver && (
        <a class="button primary" href={back}>
          That was the last
        </a>
      )}
    </>
  );
  return (
    <Exercise {...{ state, title, standing, attempt, tryAgain, buttons }} solver={before.turn}>
      <p class="details">
        Any good move counts. <a href={back}>Back to the game</a>
      </p>
    </Exercise>
  );
}

/** One side's mistakes in a reviewed game, each to be played again with the answer hidden. */
export function Retry({ state, place, tree }: { state: State; place: Place; tree: Tree }) {
  useFollowing(tree.game.id);
  const side = place.side ?? "white";
  const mistakes = mistakesOf(tree, side);
  const number = Math.min(Number(place.options?.number) || 1, mistakes.length);
  const mistake = mistakes[number - 1];
  const back = address({
    view: "analyse",
    subject: tree.game.id,
    path: mistake && pathOf(mistake),
    side,
  });
  if (!mistake?.parent) {
    return (
      <section class="sheet">
        <h1>Nothing to retry</h1>
        <p>
          No review has found a mistake of {capitalized(side)}'s in <a href={back}>this game</a>.
        </p>
      </section>
    );
  }
  const next = () =>
    amend({ options: { ...place.options, number: String(number + 1) } }, leavingPosition);
  return (
    <Mistake
      key={mistake.fen}
      {...{ state, mistake, back }}
      before={mistake.parent}
      title={`Mistake ${number} of ${mistakes.length}`}
      next={number < mistakes.length ? next : undefined}
    />
  );
}
