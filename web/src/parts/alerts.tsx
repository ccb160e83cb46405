import type { Game } from "../api/types";
import { command } from "../game/link";
import { useTask } from "../hooks";
import { update, type State, type Toast } from "../state/store";
import { showDraft, type Draft } from "../study/drafts";
import { classes } from "../words";
import { Button, IconButton } from "./controls";

/** The computer is to move, and has failed to. */
function isHalted({ nodes, current, players, thinking, outcome }: Game): boolean {
  const turn = nodes[current]?.turn;
  return turn !== undefined && players[turn].computer && !thinking && !outcome;
}

function alertOf({ tree, trouble, drafts }: State): {
  text?: string | null;
  retry?: Game;
  draft?: Draft;
} {
  const game = tree?.game;
  if (game?.save_failure && !trouble)
    return { text: `This game is not saved. ${game.save_failure}`, retry: game };
  const draft = drafts.find(({ failure }) => failure);
  if (draft)
    return { text: `A comment is not saved yet. This browser keeps it. ${draft.failure}`, draft };
  if (trouble) return { text: trouble };
  return { text: game?.notice, retry: game && isHalted(game) ? game : undefined };
}

/** Trouble that lasts: a failed save, or a server that has gone. */
export function Alerts({ state }: { state: State }) {
  const { text, retry, draft } = alertOf(state);
  const isElsewhere =
    draft && (draft.game !== state.place?.subject || draft.path !== state.place.path);
  return (
    <div class="alert" role="alert">
      {text && <span>{text}</span>}
      {text && retry && <Button onClick={() => command(retry.id, "save")}>Try again</Button>}
      {isElsewhere && !state.trouble && <Button onClick={() => showDraft(draft)}>Show it</Button>}
    </div>
  );
}

const dismiss = () => update({ toast: undefined });

/** One that offers something, or tells of a refusal, stays until it is dismissed. */
export function ToastBar({ toast }: { toast?: Toast }) {
  const action = toast?.action;
  useTask(() => toast && !action && !toast.isRefusal && dismiss(), [toast], 8000);
  const act = () => {
    dismiss();
    return action?.run();
  };
  return (
    <div class="toasts" aria-live="polite">
      {toast && (
        <div class={classes("toast", toast.isRefusal && "refused")}>
          <span>{toast.text}</span>
          {action && <Button onClick={act}>{action.label}</Button>}
          <IconButton icon="close" label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
