import { button, el, type Child } from "../dom";
import { iconButton } from "./icons";
import { messageOf } from "./status";

/** A modal dialog, which Escape closes. It replaces any other. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  document.querySelector("dialog")?.remove();
  const heading = el(
    "div",
    { class: "heading" },
    el("h2", {}, title),
    iconButton("close", "Close", () => dialog.close()),
  );
  const dialog: HTMLDialogElement = el("dialog", { "aria-label": title }, heading, ...content);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.appendChild(dialog).showModal();
  return dialog;
}

export function confirmThen(question: string, answer: string, action: () => unknown): void {
  const agree = () => {
    dialog.close();
    action();
  };
  const dialog = openDialog(
    question,
    el(
      "div",
      { class: "buttons" },
      button(answer, agree, { class: "primary" }),
      button("Cancel", () => dialog.close()),
    ),
  );
}

/** A form that stays as it is, and shows the reason, if `submit` fails. */
export function dialogForm(label: string, fields: Child[], submit: () => Promise<void>) {
  const problem = el("p", { class: "problem", role: "alert" });
  const send = el("button", { class: "primary" }, label);
  const element = el("form", {}, ...fields, problem, send);
  const attempt = async (action: () => Promise<void>) => {
    problem.textContent = "";
    send.disabled = true;
    await action().catch((error: unknown) => (problem.textContent = messageOf(error)));
    send.disabled = false;
  };
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    void attempt(submit);
  });
  return { element, attempt };
}
