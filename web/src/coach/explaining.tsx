import { gamePath, isRefusal, listen, messageOf } from "../api/client";
import type { Explanation, Mark } from "../api/types";
import { select, type Scene } from "../game/scene";
import { useTask } from "../hooks";
import { address } from "../state/place";
import { update } from "../state/store";
import { playMoves } from "../study/actions";
import { Line, preview } from "../study/line";
import { mistakesOf, retryPlace } from "../train/retry";
import { capitalized } from "../words";

export interface Explained {
  /** The verdict that it is for. */
  subject: string;
  explanation?: Explanation;
  failure?: string;
}

const subjectOf = ({ node }: Scene) =>
  node.review && `${node.parent?.fen} ${node.move?.uci} ${node.review.better.uci}`;

const explainedIn = (scene: Scene) =>
  scene.state.explained?.subject === subjectOf(scene) ? scene.state.explained : undefined;

/** Those that are about the board on view. */
export function explainingMarks(scene: Scene): Mark[] {
  const explanation = explainedIn(scene)?.explanation;
  return explanation?.fen === scene.node.fen ? explanation.marks : [];
}

/** Why a review called the move on view an error, and the line that shows it. */
export function WhyAnError(scene: Scene) {
  const { game, node } = scene;
  const subject = subjectOf(scene);
  const explained = explainedIn(scene);
  useTask(
    async (signal) => {
      if (!subject || explained?.explanation) return;
      const request = { version: game.version, node: node.index };
      await listen<Explanation>(`${gamePath(game.id)}/explain`, request, signal, (explanation) =>
        update({ explained: { subject, explanation } }),
      ).catch(
        (error: unknown) =>
          isRefusal(error, "stale") ||
          update({ explained: { subject, failure: messageOf(error) } }),
      );
    },
    [subject, game.version],
    100,
  );
  if (!node.review) return null;

  const { judgement, better } = node.review;
  const { explanation, failure } = explained ?? {};
  const side = node.move?.color ?? "white";
  const retry = retryPlace(game.id, side);
  const number = mistakesOf(scene.tree, side).indexOf(node) + 1;
  function play(...moves: string[]): unknown {
    if (explanation?.fen !== node.fen && node.parent) select(node.parent);
    return playMoves(...moves);
  }
  return (
    <div class="why">
      <p>
        <span class={judgement}>
          {capitalized(judgement)}. {better.san} was better.
        </span>{" "}
        {explanation?.text ?? failure ?? "Working out why…"}
      </p>
      {explanation && explanation.line.length > 1 && (
        <div class="unfolded" onPointerLeave={() => preview()}>
          <Line label="Line" moves={explanation.line} play={play} />
        </div>
      )}
      {number > 0 && (
        <a
          class="button retry"
          href={address({ ...retry, options: { game: game.id, number: String(number) } })}
        >
          Retry from here
        </a>
      )}
    </div>
  );
}
