import { useLayoutEffect, useRef } from "preact/hooks";
import { toggledMark } from "../board/arrows";
import { Board } from "../board/board";
import type { BoardInput } from "../board/hand";
import { isAmong, targetsOf } from "../board/move_input";
import { colorOf } from "../board/pieces";
import { PromotionPicker } from "../board/promotion";
import { boardOfWarning, takeBackWarned, WarningCard } from "../coach/warning";
import { useFollowing } from "../game/following";
import { currentId } from "../game/link";
import { narrate } from "../game/narration";
import { cancelPremove, playStep, playText, react } from "../game/playing";
import type { Scene } from "../game/scene";
import { useWindowEvent } from "../hooks";
import { Checkbox, Status } from "../parts/controls";
import { GameActions, GameCard } from "../parts/game_actions";
import { MoveBox } from "../parts/move_box";
import { MoveList } from "../parts/move_list";
import { OpeningName } from "../parts/opening_name";
import { PlayerBar } from "../parts/player_bar";
import { Stepper } from "../parts/stepper";
import { changeSetting, update } from "../state/store";

function inputFor({ state, place, tree, game, node }: Scene): BoardInput {
  return {
    occasion: `${game.id} ${place.path}`,
    press() {
      cancelPremove();
      if (state.sketch) update({ sketch: undefined });
      if (state.warning) takeBackWarned();
      return state.warning !== undefined;
    },
    mayLift: (piece) =>
      !game.outcome && node === tree.last && !game.players[colorOf(piece)].computer,
    targets: (from) => (game.thinking ? [] : targetsOf(game.legal_moves, from)),
    isMeant: (step) => isAmong(game.thinking ? game.recaptures : game.castling_tries, step),
    drop: playStep,
    draw: (mark) => update({ sketch: toggledMark(state.sketch ?? [], mark) }),
  };
}

export function Play(scene: Scene) {
  const { state, tree, game, node, bottom } = scene;
  const { remark, premove, promotion, warning, sketch = [] } = state;
  const previous = useRef(game);
  useFollowing(game.id);
  useWindowEvent("keydown", ({ key }) => key === "Escape" && cancelPremove());
  useLayoutEffect(() => {
    if (currentId(previous.current.id) === game.id) react(game, previous.current);
    previous.current = game;
  }, [game]);

  const standing =
    node === tree.last ? narrate(game) : "An earlier position. Go to the end to play on.";
  return (
    <div class="table playing">
      <h1 class="unseen">Play</h1>
      <PlayerBar {...scene} edge="far" />
      <div class="stage">
        <Board
          fen={node.fen}
          bottom={bottom}
          input={inputFor(scene)}
          last={node.move}
          check={node.check}
          premove={typeof premove === "object" ? premove : undefined}
          culprits={remark?.culprits}
          marks={[...sketch, ...(remark?.marks ?? [])]}
          {...(warning && boardOfWarning(warning))}
        >
          {promotion && <PromotionPicker choices={promotion} bottom={bottom} play={playText} />}
        </Board>
      </div>
      <PlayerBar {...scene} edge="near" />
      <div class="panel">
        <div class="record">
          <Stepper />
          <OpeningName node={node} />
          <MoveList tree={tree} node={node} annotated={false} />
        </div>
        <div class="dealings">
          {warning ? <WarningCard id={game.id} verdict={warning} /> : <GameCard {...scene} />}
          <Status
            text={remark?.text ?? standing}
            isRefusal={remark?.isRefusal}
            isSpokenOnly={Boolean(game.outcome ?? warning) && !remark?.isRefusal} // the card shows it
          />
          <div class="move-entry">
            <MoveBox play={playText} />
            <Checkbox
              label="Coach"
              value={state.settings.coach}
              set={(on) => changeSetting("coach", on)}
            />
          </div>
          <GameActions {...scene} />
        </div>
      </div>
    </div>
  );
}
