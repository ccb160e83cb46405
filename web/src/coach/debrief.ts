import { currentScene, select } from "../game/scene";
import { go } from "../state/navigation";
import type { Place } from "../state/place";
import { changeSetting } from "../state/store";
import { review } from "../study/actions";
import { mistakesOf } from "../train/retry";

/** Reviews a finished game, and shows the near side's mistake that last turned it, or else their first. */
export async function debrief(place: Place, id: string): Promise<void> {
  changeSetting("tool", "Review");
  await go({ ...place, view: "analyse" });
  const before = currentScene();
  if (before?.game.review?.plies !== before?.game.current) await review(id);
  const scene = currentScene();
  // The player may have gone elsewhere meanwhile.
  if (scene?.place.view !== "analyse" || scene.game.id !== id || scene.path !== before?.path)
    return;
  const mistakes = mistakesOf(scene.tree, scene.bottom);
  const turns = mistakes.filter(({ index }) => scene.game.review?.turning_points.includes(index));
  const lesson = turns.at(-1) ?? mistakes[0];
  if (lesson) select(lesson);
  window.scrollTo(0, 0);
}
