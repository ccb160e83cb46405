import { useRef, useState } from "preact/hooks";
import { gamePath, isRefusal, listen, messageOf } from "../api/client";
import type { Analysis, Mark } from "../api/types";
import { currentScene, type Scene } from "../game/scene";
import { useIsVisible, useTask } from "../hooks";
import { Checkbox, IconButton } from "../parts/controls";
import { changeSetting, update } from "../state/store";
import { classes } from "../words";
import { Line, preview } from "./line";

/** What the engine has found for the position on view, and for no other. */
export function analysisOf({ state: { analysis, settings }, game, path }: Scene) {
  return settings.engine && analysis?.game === game.id && analysis.path === path
    ? analysis
    : undefined;
}

/** The engine's best move, and the one that a review would have had in place of the last. */
export function suggestionsFor(scene: Scene): Mark[] {
  const best = analysisOf(scene)?.result?.lines[0]?.first;
  const better = scene.node.review?.better;
  const marks: Mark[] = [];
  if (best) marks.push({ color: "blue", from: best.from, to: best.to });
  if (better) marks.push({ color: "green", from: better.from, to: better.to });
  return marks;
}

/** Hanging up is what stops the server's search. */
async function analyse(signal: AbortSignal): Promise<void> {
  const scene = currentScene();
  if (!scene) return;
  const { game, node, path } = scene;
  const request = { version: game.version, node: node.index };
  try {
    await listen<Analysis>(`${gamePath(game.id)}/analysis`, request, signal, (result) =>
      update({ analysis: { game: game.id, path, result } }),
    );
  } catch (error) {
    if (isRefusal(error, "stale")) setTimeout(() => signal.aborted || analyse(signal), 200);
    else update({ analysis: { game: game.id, path, failure: messageOf(error) } });
  }
}

export function EvaluationBar(scene: Scene) {
  const { state, node, bottom } = scene;
  const evaluation = analysisOf(scene)?.result?.evaluation ?? node.evaluation;
  // It stays where it was until the search has something to say.
  const share = useRef(0.5);
  share.current = evaluation?.white_share ?? share.current;
  return (
    <div
      class={classes("evaluation-bar", bottom, !state.settings.engine && !evaluation && "off")}
      role="img"
      aria-label={`Evaluation ${evaluation?.text ?? ""}`}
    >
      <div style={{ transform: `scaleY(${share.current})` }} />
    </div>
  );
}

/** The best lines, live. */
export function EnginePanel(scene: Scene) {
  const { state, game, path } = scene;
  const isOn = state.settings.engine;
  const isWanted = useIsVisible() && isOn && !state.trouble;
  const [isUnfolded, setUnfolded] = useState(false);
  // A held arrow key should not start a search for every move that it passes.
  useTask((signal) => isWanted && analyse(signal), [isWanted, game.id, path], 120);

  const { result, failure } = analysisOf(scene) ?? {};
  // A line must not change under the hand that is about to choose from it.
  const lines = useRef(result?.lines);
  if (!state.preview) lines.current = result?.lines;
  return (
    <section class="engine" aria-label="Best lines">
      <div class="heading">
        <strong class="evaluation">{result?.evaluation.text}</strong>
        <span class="details">{result?.lines.length ? `depth ${result.depth}` : ""}</span>
        {isOn && (
          <IconButton
            icon="more"
            label="Whole lines"
            aria-pressed={isUnfolded}
            onClick={() => setUnfolded(!isUnfolded)}
          />
        )}
        <Checkbox label="Engine" value={isOn} set={(on) => changeSetting("engine", on)} />
      </div>
      {isOn && (
        <div class={classes("lines", isUnfolded && "unfolded")} onPointerLeave={() => preview()}>
          {failure && <p class="problem">{failure}</p>}
          {lines.current?.map((line) => <Line label={line.evaluation.text} moves={line.moves} />)}
        </div>
      )}
    </section>
  );
}
