import { useLayoutEffect, useState } from "preact/hooks";
import { openDialog } from "../dialogs/dialog";
import { ImportDialog } from "../dialogs/import";
import { NewGameDialog } from "../dialogs/new_game";
import { address, viewNames, type Place, type ViewName } from "../state/place";
import { changeSetting, type State } from "../state/store";
import { capitalized } from "../words";
import { Button, IconButton } from "./controls";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

function useIsDark(theme?: string): boolean {
  const [systemIsDark, setSystemIsDark] = useState(darkSystem.matches);
  const isDark = theme ? theme === "dark" : systemIsDark;
  useLayoutEffect(() => void (darkSystem.onchange = ({ matches }) => setSystemIsDark(matches)), []);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
  }, [isDark]);
  return isDark;
}

/** Each view is found as it was left. From a game in play, Analyse takes that game along. */
function destination(view: ViewName, { place, tree, lastPlaces }: State): Place {
  if (view === "analyse" && place?.view === "play" && tree?.game.current) return { ...place, view };
  const last = lastPlaces[view];
  if (view === "play" && last) return { ...last, path: undefined };
  if (view === "games" && (place?.view === view || last?.subject)) return { view, subject: "" };
  if (["collections", "train"].includes(view) && place?.view === view) return { view, subject: "" };
  return last ?? { view, subject: "" };
}

export function Header({ state }: { state: State }) {
  const { muted, theme } = state.settings;
  const isDark = useIsDark(theme);
  return (
    <header>
      <span class="brand">
        <img src="/icon.svg" alt="" />
        Luft
      </span>
      <nav aria-label="Views">
        {viewNames.map((view) => (
          <a
            href={address(destination(view, state))}
            aria-current={view === state.place?.view ? "page" : "false"}
          >
            {capitalized(view)}
          </a>
        ))}
      </nav>
      <div class="header-actions">
        <Button class="primary" onClick={() => openDialog(<NewGameDialog />)}>
          New game
        </Button>
        <Button onClick={() => openDialog(<ImportDialog />)}>Import</Button>
        <IconButton
          icon={muted ? "muted" : "sound"}
          label="Mute sounds"
          aria-pressed={muted}
          onClick={() => changeSetting("muted", !muted)}
        />
        <IconButton
          icon="theme"
          label="Dark theme"
          aria-pressed={isDark}
          onClick={() => changeSetting("theme", isDark ? "light" : "dark")}
        />
      </div>
    </header>
  );
}
