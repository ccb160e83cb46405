import { adoptToken } from "./api/client";
import { el, fill } from "./dom";
import { header, markCurrentView } from "./parts/header";
import { acceptDroppedAndPastedGames } from "./parts/import_dialog";
import { alertBar, announce, messageOf, showAlert, showFailure } from "./parts/status";
import { currentRoute, type View, type ViewName } from "./router";
import { analyseView } from "./views/analyse";
import { editorView } from "./views/editor";
import { gamesView } from "./views/games";
import { playView } from "./views/play";

const views: Record<ViewName, View> = {
  play: playView,
  analyse: analyseView,
  editor: editorView,
  games: gamesView,
};
const main = el("main", { tabindex: -1 });
let visit = new AbortController();

async function showRoute(): Promise<void> {
  adoptToken();
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const hadFocus = main.contains(document.activeElement);
  fill(main);
  announce("");
  showAlert(null);
  try {
    const { view, subject } = currentRoute();
    markCurrentView(view);
    const element = await views[view](subject, signal);
    if (signal.aborted) return;
    fill(main, element);
    if (hadFocus) main.focus({ preventScroll: true });
  } catch (error) {
    if (signal.aborted) return;
    fill(
      main,
      el(
        "section",
        { class: "sheet" },
        el("h1", {}, "This cannot be shown"),
        el("p", { role: "alert" }, messageOf(error)),
      ),
    );
  }
}

document.body.prepend(header, alertBar, main);
acceptDroppedAndPastedGames();
addEventListener("hashchange", () => void showRoute());
// Whatever a view leaves unhandled still reaches the user.
addEventListener("unhandledrejection", (event) => showFailure(event.reason));
void showRoute();
