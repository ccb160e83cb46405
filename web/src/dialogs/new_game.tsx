import { useState } from "preact/hooks";
import { ask } from "../api/client";
import type { Color, PositionReport } from "../api/types";
import { opposite } from "../board/pieces";
import { createGame } from "../game/link";
import { Checkbox, Choice, Field, TextInput } from "../parts/controls";
import { go } from "../state/navigation";
import { recall, remember } from "../storage";
import { Dialog, Form, useAttempt } from "./dialog";
import { requestFor, StrengthFields } from "./strength";

const opponents: [string, string][] = [
  ["computer", "The computer"],
  ["friend", "A friend at this screen"],
];
const colors: [string, string][] = [
  ["white", "White"],
  ["black", "Black"],
  ["random", "Either"],
];
const usualClocks = ["1+0", "3+2", "5+3", "10+5", "15+10", "30+20"];

function computerSide(choice: string): Color {
  if (choice === "random") return Math.random() < 0.5 ? "white" : "black";
  return opposite(choice as Color);
}

interface Props {
  start?: { fen: string; chess960: boolean; turn: Color };
  /** How `start` was reached. A game without a clock keeps these moves. */
  history?: { fen: string; moves: string[] };
}

export function NewGameDialog({ start, history }: Props) {
  const [opponent, setOpponent] = useState(recall("opponent") ?? "computer");
  const [strength, setStrength] = useState({
    level: recall("level") ?? "2",
    rating: recall("rating") ?? "1200",
  });
  const [mayResign, setMayResign] = useState(recall("resigns") === "true");
  const [color, setColor] = useState(start?.turn ?? recall("color") ?? "white");
  const [clock, setClock] = useState(history ? "" : (recall("clock") ?? ""));
  const [fen, setFen] = useState(start?.fen ?? "");
  const [chess960, setChess960] = useState(start?.chess960 ?? false);
  const [warnedOf, setWarnedOf] = useState("");
  const isFriend = opponent === "friend";
  const keepsMoves = history && !clock.trim() && fen === start?.fen;

  /** A position is not played with fewer rights than its FEN gave, unless that is asked twice. */
  async function warnOnce(): Promise<void> {
    const warning = (await ask<PositionReport>("position", { fen, chess960 })).warnings.join(" ");
    if (!warning || warning === warnedOf) return;
    setWarnedOf(warning);
    throw new Error(`${warning} Tick Chess960 if it is that, or press Start again.`);
  }
  async function submit(): Promise<void> {
    if (fen.trim()) await warnOnce();
    const { id } = await createGame({
      computer: isFriend ? null : computerSide(color),
      ...(isFriend ? {} : requestFor(strength)),
      may_resign: mayResign,
      clock: clock.trim() || undefined,
      chess960,
      ...(keepsMoves ? history : { fen: fen.trim() || undefined }),
    });
    for (const [name, value] of Object.entries({
      opponent,
      ...strength,
      color,
      clock,
      resigns: String(mayResign),
    }))
      remember(name, value);
    await go({ view: "play", subject: id });
  }

  return (
    <Dialog title="New game">
      <Form label="Start" submit={submit} {...useAttempt()}>
        <Choice label="Opponent" options={opponents} value={opponent} set={setOpponent} autofocus />
        <StrengthFields value={strength} set={setStrength} disabled={isFriend} />
        <div class="pair">
          <Choice
            label="Your colour"
            options={colors}
            value={color}
            set={setColor}
            disabled={isFriend}
          />
          <Field label="Clock (minutes + seconds a move)">
            <TextInput list="clocks" placeholder="None" value={clock} set={setClock} />
          </Field>
        </div>
        <datalist id="clocks">
          {usualClocks.map((value) => (
            <option value={value} />
          ))}
        </datalist>
        <Field label="Position (FEN)">
          <TextInput placeholder="The usual start" value={fen} set={setFen} />
        </Field>
        <div class="heading wrapping">
          <Checkbox label="Chess960" value={chess960} set={setChess960} />
          <Checkbox
            label="The computer may resign"
            value={mayResign}
            set={setMayResign}
            disabled={isFriend}
          />
        </div>
        {history && (
          <p class="details">
            {keepsMoves
              ? "The new game keeps the moves so far."
              : "The new game starts from the position, without the moves so far."}
          </p>
        )}
      </Form>
    </Dialog>
  );
}
