import { el, fill, type Child } from "../dom";

/** Moves, results and refusals, for the eye and the screen reader. Each view finds it a place. */
export const statusLine = el("p", { class: "status", role: "status" });

/** Trouble that lasts: a failed save, or a server that has gone. */
export const alertBar = el("div", { class: "alert", role: "alert" });
let alerted: string | null = null;

export function announce(text: string, isRefusal = false): void {
  statusLine.textContent = text;
  statusLine.classList.toggle("refused", isRefusal);
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

export function showFailure(error: unknown): void {
  announce(messageOf(error), true);
}

export function showAlert(text: string | null, remedy?: Child): void {
  if (text === alerted) return;
  alerted = text;
  fill(alertBar, text !== null && el("span", {}, text), remedy);
}
