import { useMemo } from "preact/hooks";
import type { Color, Judgement, ReviewSummary } from "../api/types";
import { opposite } from "../board/pieces";
import { currentId } from "../game/link";
import { select, type Scene } from "../game/scene";
import { lineTo, numbered, type Tree, type TreeNode } from "../game/tree";
import { Button } from "../parts/controls";
import { address } from "../state/place";
import { mistakesOf, retryPlace } from "../train/retry";
import { capitalized, counted, percentText } from "../words";
import { review } from "./actions";

const plurals: Record<Judgement, string> = {
  inaccuracy: "inaccuracies",
  mistake: "mistakes",
  blunder: "blunders",
};
const [width, height] = [360, 56];

const xOf = (node: TreeNode, tree: Tree) => (node.index / tree.game.current) * width;
const yOf = ({ evaluation }: TreeNode) => 3 + (1 - (evaluation?.white_share ?? 0.5)) * (height - 6);

function curveOf(tree: Tree, nodes: TreeNode[]) {
  const points = nodes.map((node) => `L${xOf(node, tree)} ${yOf(node)}`).join("");
  const end = xOf(nodes.at(-1) ?? tree.root, tree);
  return (
    <g>
      <path
        class="area"
        d={`M0 ${height}V${yOf(nodes[0] ?? tree.root)}${points}L${end} ${height}z`}
      />
      <rect class="unknown" x={end} width={width - end} height={height} />
      <path class="level" d={`M0 ${height / 2}H${width}`} />
      {nodes.map(
        (node) =>
          node.review && (
            <circle class={node.review.judgement} cx={xOf(node, tree)} cy={yOf(node)} r={3.5} />
          ),
      )}
    </g>
  );
}

function Graph({ tree, node, evaluated }: Scene & { evaluated: TreeNode[] }) {
  const curve = useMemo(() => curveOf(tree, evaluated), [evaluated]);
  const branch =
    lineTo(node)
      .filter((each) => tree.isInMainline(each))
      .at(-1) ?? tree.root;
  function onClick({ currentTarget, clientX }: MouseEvent): void {
    const box = (currentTarget as Element).getBoundingClientRect();
    const share = Math.min(1, Math.max(0, (clientX - box.left) / box.width));
    select(tree.at(Math.round(share * tree.game.current)));
  }
  return (
    <svg
      class="graph"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label="Evaluation graph"
      onClick={onClick}
    >
      {curve}
      <path class="cursor" d={`M${xOf(branch, tree)} 0V${height}`} />
    </svg>
  );
}

/** Each count is a button that goes to the next such move. */
function Tally({ tree, game, node, color }: Scene & { color: Color }) {
  const own = tree.mainline.filter((each) => each.review && each.move?.color === color);
  return (
    <div class="tally" role="group" aria-label={`${capitalized(color)}'s errors`}>
      <span title="Accuracy">
        {capitalized(color)} <b>{percentText(game.review?.[color].accuracy)}</b>
      </span>
      {(Object.keys(plurals) as Judgement[]).map((judgement) => {
        const nodes = own.filter((each) => each.review?.judgement === judgement);
        const next = nodes.find(({ index }) => index > node.index) ?? nodes[0];
        return (
          <Button
            class={`quiet ${judgement}`}
            disabled={!next}
            onClick={() => next && select(next)}
          >
            {counted(nodes.length, judgement, plurals[judgement])}
          </Button>
        );
      })}
    </div>
  );
}

/** Where the game left the named openings and where it turned, and what is not reviewed. */
function Landmarks({ tree, game, summary }: Scene & { summary: ReviewSummary }) {
  const { opening, turning_points: turns, plies } = summary;
  const link = (ply: number) => (
    <Button class="quiet" onClick={() => select(tree.at(ply))}>
      {numbered(tree.at(ply))}
    </Button>
  );
  return (
    <p class="landmarks">
      {opening && opening.plies < game.current && (
        <span>Left the named openings with {link(opening.plies + 1)}</span>
      )}
      {turns.length > 0 && (
        <span>
          {turns.length > 1 ? "Turning points" : "Turning point"} {turns.map(link)}
        </span>
      )}
      {plies < game.current && <span>Not reviewed from {link(plies + 1)}</span>}
    </p>
  );
}

/** Runs a review, and shows what it found: the graph, and each side's errors. */
export function ReviewPanel(scene: Scene) {
  const { state, tree, game } = scene;
  const evaluated = useMemo(() => tree.mainline.filter((node) => node.evaluation), [tree]);
  const job = state.review && currentId(state.review.game) === game.id ? state.review : undefined;
  const { review: summary } = game;
  const isWhole = summary?.plies === game.current;
  // Release 1.0.0 recorded its verdicts without saying which scores were its own.
  const isReviewed = summary !== null || tree.mainline.some((node) => node.review);
  const side = scene.bottom;
  return (
    <div class="review">
      {evaluated.length > 1 && <Graph {...scene} evaluated={evaluated} />}
      {isReviewed && <Tally {...scene} color="white" />}
      {isReviewed && <Tally {...scene} color="black" />}
      {job ? (
        <div class="buttons">
          <progress aria-label="Review progress" value={job.share} />
          <Button onClick={job.stop}>Stop</Button>
        </div>
      ) : (
        <div class="buttons">
          {mistakesOf(tree, side).length > 0 && (
            <a class="button primary" href={address(retryPlace(game.id, side))}>
              {game.players[opposite(side)].computer
                ? "Retry my mistakes"
                : `Retry ${capitalized(side)}'s mistakes`}
            </a>
          )}
          <Button
            class={isWhole ? "quiet again" : "primary"}
            disabled={game.current === 0}
            onClick={() => review(game.id)}
          >
            {isReviewed ? "Review again" : "Review this game"}
          </Button>
        </div>
      )}
      {summary && <Landmarks {...scene} summary={summary} />}
    </div>
  );
}
