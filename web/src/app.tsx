import type { FunctionComponent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Collections, openCollections } from "./collections/view";
import { openEditor } from "./editor/editing";
import { openGame } from "./game/opening";
import { sceneOf, titleOf, type Scene } from "./game/scene";
import { Alerts, ToastBar } from "./parts/alerts";
import { Header } from "./parts/header";
import type { Opener } from "./state/navigation";
import type { Place, ViewName } from "./state/place";
import type { State } from "./state/store";
import { openTrain, Train } from "./train/view";
import { Analyse } from "./views/analyse";
import { Editor } from "./views/editor";
import { Games, openGames } from "./views/games";
import { Play } from "./views/play";
import { capitalized } from "./words";

type View = FunctionComponent<{ state: State; place: Place }>;

const ofGame =
  (GameView: FunctionComponent<Scene>): View =>
  ({ state }) => {
    const scene = sceneOf(state);
    return scene ? <GameView {...scene} /> : null;
  };

const views: Record<ViewName, { open: Opener; View: View }> = {
  play: { open: openGame, View: ofGame(Play) },
  analyse: { open: openGame, View: ofGame(Analyse) },
  train: { open: openTrain, View: Train },
  editor: { open: openEditor, View: Editor },
  games: { open: openGames, View: Games },
  collections: { open: openCollections, View: Collections },
};

export const openView: Opener = (place) => views[place.view].open(place);

function pageTitle({ place, tree, file }: State): string {
  const listed = place?.view === "games" && place.subject && file?.name;
  const subject = tree ? titleOf(tree.game) : listed;
  return [subject, place && capitalized(place.view), "Luft"].filter(Boolean).join(" · ");
}

export function App({ state }: { state: State }) {
  const { place, failure } = state;
  const main = useRef<HTMLElement>(null);
  const hadFocus = main.current?.contains(document.activeElement);
  const title = pageTitle(state);
  useLayoutEffect(() => void (document.title = title), [title]);
  useLayoutEffect(() => {
    // What had the focus may have gone with the view before.
    if (hadFocus && document.activeElement === document.body)
      main.current?.focus({ preventScroll: true });
  });

  const View = place && views[place.view].View;
  return (
    <>
      <Header state={state} />
      <Alerts state={state} />
      <main tabIndex={-1} ref={main}>
        {View && <View state={state} place={place} />}
        {failure !== undefined && (
          <section class="sheet">
            <h1>This cannot be shown</h1>
            <p role="alert">{failure}</p>
          </section>
        )}
      </main>
      <ToastBar toast={state.toast} />
      {state.dialog}
    </>
  );
}
