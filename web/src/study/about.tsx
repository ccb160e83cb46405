import type { Color, Game, GameFile, GameSummary } from "../api/types";
import { openDialog } from "../dialogs/dialog";
import { NewGameDialog } from "../dialogs/new_game";
import { TagsDialog } from "../dialogs/tags";
import { resultOf, titleOf, type Scene } from "../game/scene";
import { fenOf, lineTo } from "../game/tree";
import { Button, IconButton } from "../parts/controls";
import { OpeningName } from "../parts/opening_name";
import { go } from "../state/navigation";
import { address } from "../state/place";
import { dateText, isKnown, resultText } from "../words";

function occasionOf(game: Game): string {
  const { Event: event, Site: site, Round: round, Date: date } = game.tags;
  const named = [event, site].filter(
    (text) =>
      isKnown(text) &&
      !["Analysis", "Luft", titleOf(game)].includes(text) &&
      !/^https?:/.test(text),
  );
  return [...named, isKnown(round) && `round ${round}`, dateText(date)].filter(Boolean).join(" · ");
}

/** Next and previous keep the flip, and pass over games that cannot be read. */
function FileNavigation({ file, number, side }: { file: GameFile; number: number; side?: Color }) {
  const readable = (games: GameSummary[]) => games.filter(({ error }) => !error);
  const previous = readable(file.games.slice(0, number - 1)).at(-1);
  const next = readable(file.games.slice(number))[0];
  const open = (game?: GameSummary) => game && go({ view: "analyse", subject: game.id, side });
  return (
    <div class="file-navigation">
      <IconButton
        icon="previous"
        label="Previous game"
        disabled={!previous}
        onClick={() => open(previous)}
      />
      <a href={address({ view: "games", subject: file.id })}>
        {number} of {file.games.length} in {file.name}
      </a>
      <IconButton icon="next" label="Next game" disabled={!next} onClick={() => open(next)} />
    </div>
  );
}

function playFrom({ tree, game, node }: Scene): void {
  const moves = lineTo(node).map(({ move }) => move?.uci);
  // No game can hold a null move.
  const canKeep = moves.length > 0 && moves.every((move) => move !== undefined);
  const start = { fen: fenOf(node), chess960: game.chess960, turn: node.turn };
  const history = canKeep ? { fen: fenOf(tree.root), moves } : undefined;
  openDialog(<NewGameDialog start={start} history={history} />);
}

/** What game this is, and the ways on from it. */
export function About(scene: Scene) {
  const { state, place, game, node, bottom } = scene;
  const { outcome, tags } = game;
  const result = resultOf(game);
  const editing = {
    view: "editor",
    subject: node.fen,
    chess960: game.chess960,
    side: bottom,
  } as const;
  return (
    <section class="about" aria-label="This game">
      {game.file && state.file && (
        <FileNavigation file={state.file} number={game.file.number} side={place.side} />
      )}
      <div class="heading">
        <h2>{titleOf(game)}</h2>
        {result && <strong title={outcome?.description}>{resultText(result)}</strong>}
        <IconButton
          icon="write"
          label="Edit the tags"
          onClick={() => openDialog(<TagsDialog game={game} />)}
        />
      </div>
      <p class="details">{occasionOf(game)}</p>
      <OpeningName node={node} />
      {tags.ImportWarning && <p class="warning">When this game was read: {tags.ImportWarning}</p>}
      <div class="buttons">
        <Button onClick={() => playFrom(scene)}>Play from here</Button>
        <a class="button" href={address(editing)}>
          Edit position
        </a>
        <Button onClick={() => go({ view: "analyse", subject: "" })}>New board</Button>
      </div>
    </section>
  );
}
