import { useState } from "preact/hooks";
import { ask } from "../api/client";
import type { NewGame, Opponents } from "../api/types";
import { useTask } from "../hooks";
import { Choice, Field, TextInput } from "../parts/controls";

/** As it is chosen and typed. The level is a number, or "rating" or "ladder". */
export interface Strength {
  level: string;
  rating: string;
}

export function requestFor({ level, rating }: Strength): NewGame {
  if (level === "ladder") return { ladder: true };
  if (level !== "rating") return { level: Number(level) };
  if (!/^\s*\d+\s*$/.test(rating)) throw new Error("A rating is a whole number, such as 1200.");
  return { rating: Number(rating) };
}

function choicesOf(opponents?: Opponents): [string, string][] {
  const levels = Array.from({ length: 10 }, (_, index): [string, string] => {
    const rating = opponents?.levels[index];
    const remark = { 0: " (beginner)", 9: " (strongest)" }[index] ?? "";
    return [String(index + 1), `${index + 1}${rating ? `: rated ${rating}` : ""}${remark}`];
  });
  if (opponents?.ladder === null) return levels;
  const ladder = `Follows my results${opponents ? `: now ${opponents.ladder}` : ""}`;
  return [["ladder", ladder], ["rating", "A rating of my choice"], ...levels];
}

interface Props {
  value: Strength;
  set: (value: Strength) => void;
  disabled: boolean;
}

export function StrengthFields({ value, set, disabled }: Props) {
  const [opponents, setOpponents] = useState<Opponents>();
  // Without an answer the levels only lack their ratings, and Start says what is wrong.
  useTask(() => ask<Opponents>("opponents").then(setOpponents, () => undefined), []);
  const range = opponents?.levels.length
    ? `, ${opponents.levels[0]} to ${opponents.levels.at(-1)}`
    : "";
  return (
    <>
      <Choice
        label="Level"
        options={choicesOf(opponents)}
        value={value.level}
        set={(level) => set({ ...value, level })}
        disabled={disabled}
      />
      {value.level === "rating" && !disabled && (
        <Field label={`Rating${range}`}>
          <TextInput
            inputMode="numeric"
            value={value.rating}
            set={(rating) => set({ ...value, rating })}
          />
        </Field>
      )}
    </>
  );
}
