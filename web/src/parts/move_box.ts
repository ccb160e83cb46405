import { el } from "../dom";

/** `play` resolves to whether the move was taken. A refused one comes back, selected, to be mended. */
export function moveBox(play: (text: string) => Promise<boolean>): HTMLElement {
  const input = el("input", {
    "aria-label": "Type a move",
    placeholder: "Type a move",
    title: "Such as e4, Nf3, g1f3 or O-O",
    maxlength: 40,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  const form = el("form", { class: "move-box" }, input);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = input.value.trim();
    if (!text) return;
    input.value = "";
    void play(text).then((taken) => {
      if (taken || input.value) return;
      input.value = text;
      input.select();
    });
  });
  return form;
}
