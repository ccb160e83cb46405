import { useState } from "preact/hooks";
import type { Game } from "../api/types";
import { edit } from "../game/link";
import { TextInput } from "../parts/controls";
import { closeDialog, Dialog, Form, useAttempt } from "./dialog";

/** Offered even where the game lacks them, each with a hint at its form. */
const usualTags = new Map([
  ["White", ""],
  ["WhiteElo", ""],
  ["Black", ""],
  ["BlackElo", ""],
  ["Event", ""],
  ["Site", ""],
  ["Date", "1972.07.23"],
  ["Round", ""],
  ["Result", "1-0, 0-1, 1/2-1/2 or *"],
]);
const isLuftsOwn = (name: string) => /^(FEN|SetUp|Variant|Luft.*)$/.test(name);

export function TagsDialog({ game }: { game: Game }) {
  const [changes, setChanges] = useState(new Map<string, string>());
  const [added, setAdded] = useState({ name: "", value: "" });
  const names = [...new Set([...usualTags.keys(), ...Object.keys(game.tags)])].filter(
    (name) => !isLuftsOwn(name),
  );
  const valueOf = (name: string) => (game.tags[name] ?? "").replace(/^[?.]+$/, "");

  async function submit(): Promise<void> {
    const tags = [...changes].map(([name, value]) => ({
      name,
      value: name === "Result" ? value.trim().replaceAll("½", "1/2") || "*" : value,
    }));
    if (added.name || added.value) tags.push({ ...added, name: added.name.trim() });
    if (tags.length > 0) await edit(game.id, "tags", () => ({ tags }));
    closeDialog();
  }

  return (
    <Dialog title="Tags">
      <Form label="Save" submit={submit} {...useAttempt()}>
        <div class="tags">
          {names.map((name) => (
            <label>
              <span>{name}</span>
              <TextInput
                placeholder={usualTags.get(name)}
                autofocus={name === "White"}
                value={changes.get(name) ?? valueOf(name)}
                set={(value) => setChanges(new Map(changes).set(name, value))}
              />
            </label>
          ))}
          <TextInput
            aria-label="Name of a new tag"
            placeholder="New tag"
            value={added.name}
            set={(name) => setAdded({ ...added, name })}
          />
          <TextInput
            aria-label="Its value"
            placeholder="Its value"
            value={added.value}
            set={(value) => setAdded({ ...added, value })}
          />
        </div>
      </Form>
    </Dialog>
  );
}
