import { useState } from "preact/hooks";
import { askForFile, gamePath } from "../api/client";
import { download } from "../download";
import { currentId } from "../game/link";
import type { Scene } from "../game/scene";
import { fenOf } from "../game/tree";
import { Button, Checkbox, Field } from "../parts/controls";
import { saveDrafts } from "./drafts";
import { suggestionsFor } from "./engine";

/** The whole game as PGN or GIF, and the position on view as FEN or as a picture. */
export function SharePanel(scene: Scene) {
  const { game, node, bottom } = scene;
  const [hasSuggestions, setHasSuggestions] = useState(false);
  const name = game.name ?? game.id.replace(/\.pgn:/i, " ");
  const fen = fenOf(node);

  async function savePgn(): Promise<void> {
    await saveDrafts();
    download(`${name}.pgn`, await askForFile(`${gamePath(currentId(game.id))}/pgn`));
  }
  async function savePicture(png: boolean): Promise<void> {
    const { from, to } = node.move ?? {};
    const marks = [...(hasSuggestions ? suggestionsFor(scene) : []), ...(node.marks ?? [])];
    const options = { fen, orientation: bottom, last_move: from && to && from + to, marks };
    const picture = await askForFile("diagram", png ? { ...options, png, size: 960 } : options);
    download(`${name}.${png ? "png" : "svg"}`, picture);
  }
  async function saveAnimation(): Promise<void> {
    download(
      `${name}.gif`,
      await askForFile(`${gamePath(currentId(game.id))}/gif`, { orientation: bottom }),
    );
  }
  return (
    <div class="stack">
      <Field label="This position, to copy">
        <input readOnly value={fen} onFocus={({ currentTarget }) => currentTarget.select()} />
      </Field>
      <div class="buttons">
        <Button onClick={savePgn}>PGN</Button>
        <Button onClick={() => download(`${name}.fen`, new Blob([`${fen}\n`]))}>FEN</Button>
        <Button onClick={() => savePicture(false)}>SVG</Button>
        <Button onClick={() => savePicture(true)}>PNG</Button>
        <Button onClick={saveAnimation}>GIF</Button>
      </div>
      <Checkbox label="With the engine's arrows" value={hasSuggestions} set={setHasSuggestions} />
    </div>
  );
}
