import type { Color } from "../api/types";
import { opposite } from "../board/pieces";
import { checkbox, el, field, select } from "../dom";
import { createGame } from "../game/link";
import { go } from "../router";
import { recall, remember } from "../storage";
import { dialogForm, openDialog } from "./dialog";

const levels = Array.from({ length: 10 }, (_, index): [string, string] => {
  const remark = { 0: " (beginner)", 9: " (strongest)" }[index] ?? "";
  return [String(index + 1), `${index + 1}${remark}`];
});

function computerSide(choice: string): Color {
  if (choice === "random") return Math.random() < 0.5 ? "white" : "black";
  return opposite(choice as Color);
}

export function openNewGameDialog(start?: { fen: string; chess960: boolean; turn: Color }): void {
  const opponent = select(
    [
      ["computer", "The computer"],
      ["friend", "A friend at this screen"],
    ],
    recall("opponent"),
  );
  const level = select(levels, recall("level") ?? "2");
  const color = select(
    [
      ["white", "White"],
      ["black", "Black"],
      ["random", "Either"],
    ],
    start?.turn ?? recall("color"),
  );
  const clock = el("input", {
    list: "clocks",
    placeholder: "None",
    autocomplete: "off",
    value: recall("clock"),
  });
  const usualClocks = ["1+0", "3+2", "5+3", "10+5", "15+10", "30+20"].map((value) =>
    el("option", { value }),
  );
  const fen = el("input", {
    placeholder: "The usual start",
    spellcheck: "false",
    value: start?.fen,
  });
  const chess960 = checkbox("Chess960", () => undefined);
  chess960.input.checked = start?.chess960 ?? false;

  const offerChoices = () => (level.disabled = color.disabled = opponent.value === "friend");
  opponent.addEventListener("change", offerChoices);
  offerChoices();

  const form = dialogForm(
    "Start",
    [
      field("Opponent", opponent),
      el("div", { class: "pair" }, field("Level", level), field("Your colour", color)),
      field("Clock (minutes + seconds a move)", clock),
      el("datalist", { id: "clocks" }, ...usualClocks),
      field("Position (FEN)", fen),
      chess960.element,
    ],
    async () => {
      const game = await createGame({
        computer: opponent.value === "friend" ? null : computerSide(color.value),
        level: Number(level.value),
        clock: clock.value.trim() || undefined,
        fen: fen.value.trim() || undefined,
        chess960: chess960.input.checked,
      });
      for (const [name, input] of Object.entries({ opponent, level, color, clock }))
        remember(name, input.value);
      dialog.close();
      go("play", game.id);
    },
  );
  const dialog = openDialog("New game", form.element);
  opponent.focus();
}
