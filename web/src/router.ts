export type ViewName = "play" | "analyse" | "editor" | "games";

/** Builds a view. `subject` is a game's id or the editor's FEN; `signal` aborts when it is left. */
export type View = (subject: string, signal: AbortSignal) => Promise<HTMLElement>;

export const address = (view: ViewName, subject = "") => `#/${view}/${encodeURIComponent(subject)}`;

export function go(view: ViewName, subject = ""): void {
  location.hash = address(view, subject);
}

export function currentRoute(): { view: ViewName; subject: string } {
  const match = /^#\/(play|analyse|editor|games)\/?(.*)$/.exec(location.hash);
  return {
    view: (match?.[1] ?? "play") as ViewName,
    subject: decodeURIComponent(match?.[2] ?? ""),
  };
}

/** Makes a reload come back to this subject, without building the view again. */
export function settleOn(subject: string): void {
  const settled = address(currentRoute().view, subject);
  if (location.hash !== settled) history.replaceState(null, "", settled);
}
