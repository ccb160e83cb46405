import { useState } from "preact/hooks";
import { gamePath, isRefusal, listen, messageOf } from "../api/client";
import type { HumanMove } from "../api/types";
import type { Scene } from "../game/scene";
import { useTask } from "../hooks";
import { Button, Choice } from "../parts/controls";
import { changeSetting } from "../state/store";
import { playMoves } from "./actions";
import { analysisOf } from "./engine";

const ratings = Array.from({ length: 10 }, (_, step): [string, string] => {
  const rating = String(600 + 200 * step);
  return [rating, rating];
});

const percent = (share: number) => (share < 0.005 ? "<1%" : `${Math.round(100 * share)}%`);

/** What people of a rating would play, and where the engine's choice stands among that. */
export function PeoplePanel(scene: Scene) {
  const { state, game, node, path } = scene;
  const rating = state.settings.people;
  const question = `${game.id} ${path} ${rating}`;
  const [last, setLast] = useState<{ question?: string; moves?: HumanMove[]; failure?: string }>(
    {},
  );
  useTask(
    async (signal) => {
      const request = { version: game.version, node: node.index, rating: Number(rating) };
      await listen<{ human: HumanMove[] }>(
        `${gamePath(game.id)}/human`,
        request,
        signal,
        ({ human }) => setLast({ question, moves: human }),
      ).catch(
        (error: unknown) =>
          isRefusal(error, "stale") || setLast({ question, failure: messageOf(error) }),
      );
    },
    [question, game.version],
    80,
  );

  const best = analysisOf(scene)?.result?.lines[0]?.first.uci;
  const moves = last.question === question ? last.moves : undefined;
  const shown = moves?.filter(
    ({ uci, probability }, place) => (place < 5 && probability >= 0.02) || uci === best,
  );
  return (
    <div class="people">
      <Choice
        label="What people would play, at a rating of"
        options={ratings}
        value={rating}
        set={(value) => changeSetting("people", value)}
      />
      {last.failure && <p class="problem">{last.failure}</p>}
      {shown?.map(({ uci, san, probability }) => (
        <Button class="quiet share" onClick={() => playMoves(uci)}>
          <b>{san}</b>
          <span class="bar" style={{ "--share": probability }} />
          <span>{percent(probability)}</span>
          <span class="good">{uci === best && "best"}</span>
        </Button>
      ))}
    </div>
  );
}
