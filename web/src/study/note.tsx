import { useState } from "preact/hooks";
import { WhyAnError } from "../coach/explaining";
import { openDialog, Question } from "../dialogs/dialog";
import type { Scene } from "../game/scene";
import { alternatives, numbered, startOfVariation } from "../game/tree";
import { Button, IconButton } from "../parts/controls";
import { clearMarks, deleteFrom, promote, promoteInCopy, toggleGlyph } from "./actions";
import { commentText, dropSavedDrafts, hasDraft, saveDrafts, typeComment } from "./drafts";
import { offeredGlyphs, signsOf, verdictOf } from "./glyphs";

function CommentBox({ before, ...scene }: Scene & { before: boolean }) {
  const { node } = scene;
  const text = commentText(scene, before);
  const subject = node.move ? numbered(node) : "the game";
  async function onBlur(): Promise<void> {
    await saveDrafts();
    if (!document.activeElement?.matches("textarea")) dropSavedDrafts();
  }
  // The style sheet makes the box as high as the copy of its text.
  return (
    <div class={before ? "growing before" : "growing"} data-text={text}>
      <textarea
        rows={1}
        aria-label={before ? "Text before the move" : "Comment"}
        placeholder={before ? `Introduce ${subject}` : `Comment on ${subject}`}
        value={text}
        onInput={({ currentTarget }) => typeComment(scene, before, currentTarget.value)}
        onKeyDown={({ key, currentTarget }) => key === "Escape" && currentTarget.blur()}
        onBlur={onBlur}
      />
    </div>
  );
}

function GlyphPicker(scene: Scene) {
  const { move, nags = [] } = scene.node;
  return move ? (
    <div class="glyphs" role="group" aria-label="Glyphs">
      {offeredGlyphs(move.color, nags).map(({ nag, sign, meaning }) => (
        <Button
          aria-label={meaning}
          title={meaning}
          aria-pressed={nags.includes(nag)}
          onClick={() => toggleGlyph(scene, nag)}
        >
          {sign || `$${nag}`}
        </Button>
      ))}
    </div>
  ) : null;
}

/** The moves of a game that was played stay as they are, so a line can replace them only in a copy. */
function promoteLine(scene: Scene): unknown {
  const { tree, game, node } = scene;
  const first = startOfVariation(node);
  const [main, second] = first ? alternatives(first) : [];
  if (game.kind === "analysis" || !main || !tree.isInMainline(main)) return promote(scene);
  const answers = [{ label: "Promote in a copy", run: () => promoteInCopy(scene) }];
  if (second !== first)
    answers.push({ label: "Make it the first variation", run: () => promote(scene) });
  openDialog(
    <Question title="Make this the mainline?" answers={answers}>
      The moves that were played stay as they are. A copy of the game can have any mainline.
    </Question>,
  );
}

function askToDelete(scene: Scene): void {
  const answers = [{ label: "Delete", run: () => deleteFrom(scene) }];
  openDialog(
    <Question title={`Delete ${numbered(scene.node)} and what follows?`} answers={answers} />,
  );
}

/** The move on view: its comment, and all that can be done to it. */
export function Note(scene: Scene) {
  const { tree, game, node } = scene;
  const { move } = node;
  const [showsGlyphs, setShowsGlyphs] = useState(false);
  const isVariation = !tree.isInMainline(node);
  const hasLeadIn =
    startOfVariation(node) === node || Boolean(node.comment_before) || hasDraft(scene, true);
  return (
    <section class="note" aria-label="This move">
      <div class="heading">
        <strong class={verdictOf(node)?.tone}>{numbered(node) + signsOf(node)}</strong>
        {node.marks && (
          <IconButton
            icon="erase"
            label="Clear arrows and circles"
            onClick={() => clearMarks(scene)}
          />
        )}
        {isVariation && (
          <IconButton icon="promote" label="Promote" onClick={() => promoteLine(scene)} />
        )}
        {move && (isVariation || game.kind === "analysis") && (
          <IconButton icon="bin" label="Delete from here" onClick={() => askToDelete(scene)} />
        )}
        {move && (
          <Button
            class="quiet"
            aria-label="Set a glyph"
            title="Set a glyph"
            aria-expanded={showsGlyphs}
            onClick={() => setShowsGlyphs(!showsGlyphs)}
          >
            !?
          </Button>
        )}
      </div>
      {showsGlyphs && <GlyphPicker {...scene} />}
      <WhyAnError {...scene} />
      {hasLeadIn && <CommentBox {...scene} before />}
      <CommentBox {...scene} before={false} />
    </section>
  );
}
