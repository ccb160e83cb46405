import type { ShownMark } from "../board/arrows";
import { Board } from "../board/board";
import type { BoardInput } from "../board/hand";
import { isAmong, targetsOf } from "../board/move_input";
import { PromotionPicker } from "../board/promotion";
import { explainingMarks } from "../coach/explaining";
import { useFollowing } from "../game/following";
import type { Scene } from "../game/scene";
import { fenOf, numbered } from "../game/tree";
import { useTask } from "../hooks";
import { Status } from "../parts/controls";
import { MoveBox } from "../parts/move_box";
import { MoveList } from "../parts/move_list";
import { PlayerBar } from "../parts/player_bar";
import { Stepper } from "../parts/stepper";
import { About } from "../study/about";
import { fetchLegalMoves, playMoves, playStep, toggleMark } from "../study/actions";
import { EnginePanel, EvaluationBar, suggestionsFor } from "../study/engine";
import { glyphsOf, verdictOf } from "../study/glyphs";
import { Note } from "../study/note";
import { Tools } from "../study/tools";
import { capitalized } from "../words";

/** The move on view, for a screen reader. */
function describe({ tree, game, node }: Scene): string {
  const { move, review } = node;
  const meanings = glyphsOf(node).map(({ meaning }) => `${meaning}.`);
  const sentences = !move
    ? [`The start. ${capitalized(node.turn)} to move.`]
    : review
      ? [`${numbered(node)}: ${review.judgement}. ${review.better.san} was better.`]
      : [`${move.number}. ${capitalized(move.color)}: ${move.spoken}.`, ...meanings];
  return [...sentences, node === tree.last ? game.outcome?.description : ""].join(" ").trim();
}

function inputFor(scene: Scene): BoardInput {
  const { state, game, node, path } = scene;
  const legal = state.legal?.fen === fenOf(node) ? state.legal : undefined;
  return {
    occasion: `${game.id} ${path}`,
    mayLift: () => !state.preview,
    targets: (from) => targetsOf(legal?.moves ?? [], from),
    isMeant: (step) => isAmong(legal?.castlingTries ?? [], step),
    drop: playStep,
    draw: (mark) => toggleMark(scene, mark),
  };
}

function StudyBoard(scene: Scene) {
  const { state, node, bottom } = scene;
  const { remark, preview, promotion } = state;
  const input = inputFor(scene);
  // A held arrow key should not ask about every position that it passes. If there is no answer, a
  // move will say why.
  useTask(() => fetchLegalMoves(node).catch(() => undefined), [fenOf(node)], 60);
  if (preview) return <Board fen={preview.fen} bottom={bottom} input={input} last={preview} />;

  const suggestions = suggestionsFor(scene).map((mark): ShownMark => ({ ...mark, isFaint: true }));
  return (
    <Board
      fen={node.fen}
      bottom={bottom}
      input={input}
      last={node.move}
      check={node.check}
      culprits={remark?.culprits}
      marks={
        remark?.marks?.length
          ? remark.marks
          : [...suggestions, ...explainingMarks(scene), ...(node.marks ?? [])]
      }
      badge={verdictOf(node)}
    >
      {promotion && <PromotionPicker choices={promotion} bottom={bottom} play={playMoves} />}
    </Board>
  );
}

export function Analyse(scene: Scene) {
  const { state, tree, game, node } = scene;
  const { remark } = state;
  useFollowing(game.id);
  return (
    <div class="table analysing">
      <h1 class="unseen">Analyse</h1>
      <div class="arena">
        <PlayerBar {...scene} edge="far" />
        <div class="stage">
          <EvaluationBar {...scene} />
          <StudyBoard {...scene} />
        </div>
        <PlayerBar {...scene} edge="near" />
      </div>
      <div class="scoresheet">
        <MoveList tree={tree} node={node} annotated />
        <Status
          text={remark?.text ?? describe(scene)}
          isRefusal={remark?.isRefusal}
          isSpokenOnly={!remark?.isRefusal}
        />
        <div class="steering">
          <MoveBox play={playMoves} />
          <Stepper />
        </div>
      </div>
      <div class="aside">
        <About {...scene} />
        <EnginePanel {...scene} />
        <Tools {...scene} />
        <Note {...scene} />
      </div>
    </div>
  );
}
