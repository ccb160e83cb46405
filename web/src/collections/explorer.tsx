import { useState } from "preact/hooks";
import { ask } from "../api/client";
import type { Scene } from "../game/scene";
import { fenOf, openingAt } from "../game/tree";
import { useTask } from "../hooks";
import { Button, Choice } from "../parts/controls";
import { go } from "../state/navigation";
import { address } from "../state/place";
import { changeSetting, getState, update } from "../state/store";
import { recall, remember } from "../storage";
import { playMoves } from "../study/actions";
import { capitalized, classes, counted, resultText } from "../words";
import {
  collectionPath,
  openListedGame,
  ownGames,
  titleOfCollection,
  useAnswer,
  type Search,
} from "./asking";
import { Players, SearchFields } from "./parts";
import type { Exploration, ExploredMove, ListedGame, Shelf, Tally } from "./types";

/** What is being explored. It outlives the tab, as a preparation takes many sittings. */
type Subject = Search & { collection?: string };

const recallSubject = (): Subject =>
  Object.fromEntries(new URLSearchParams(recall("explorer") ?? ""));
const rememberSubject = (subject: Subject) =>
  remember("explorer", String(new URLSearchParams(subject)));

/** Goes to Analyse, with the explorer open on those games. */
export function exploreCollection(collection: string, search: Search = {}): Promise<void> {
  const {
    player = "",
    as = "",
    event = "",
    result = "",
    since = "",
    until = "",
    rating = "",
  } = search;
  rememberSubject({ collection, player, as, event, result, since, until, rating });
  changeSetting("tool", "Explorer");
  return go(getState().lastPlaces.analyse ?? { view: "analyse", subject: "" });
}

function ResultsBar({ white, draws, black }: Tally) {
  const finished = white + draws + black;
  const label = `${white} won by White, ${draws} drawn, ${black} won by Black`;
  const part = (name: string, count: number) =>
    count > 0 && (
      <span class={name} style={{ flexGrow: count }}>
        {count / finished >= 0.25 && Math.round((100 * count) / finished)}
      </span>
    );
  return (
    <div class="results" role="img" aria-label={label} title={label}>
      {part("white", white)}
      {part("draws", draws)}
      {part("black", black)}
    </div>
  );
}

function MoveRow({ move, play }: { move: ExploredMove; play: (uci: string) => unknown }) {
  const { uci, san, games, score, average_rating: rating, last_year: year } = move;
  return (
    <tr onClick={() => play(uci)}>
      <th scope="row">
        <Button class="quiet">{san}</Button>
      </th>
      <td>{games.toLocaleString("en")}</td>
      <td>
        <ResultsBar {...move} />
      </td>
      <td>{score === null ? "–" : `${Math.round(100 * score)}%`}</td>
      <td>{rating ?? "–"}</td>
      <td>{year ?? "–"}</td>
    </tr>
  );
}

const TopGame = ({ game, open }: { game: ListedGame; open: () => unknown }) => (
  <li>
    <Button class="quiet" onClick={open}>
      <Players game={game} />
      <span class="details">
        {[game.move?.san, resultText(game.result), game.date?.slice(0, 4)]
          .filter(Boolean)
          .join(" · ")}
      </span>
    </Button>
  </li>
);

function Findings({
  scene,
  collection,
  search,
}: {
  scene: Scene;
  collection: string;
  search: Search;
}) {
  const { state, node, bottom } = scene;
  const fen = fenOf(node);
  const { answer, failure, isStale } = useAnswer<Exploration>(
    collectionPath(collection, "explore"),
    search,
    { fen },
    60,
    state.shelf,
  );
  if (failure) return <p class="problem">{failure}</p>;
  if (!answer) return <p class="details">Looking…</p>;

  const opening = openingAt(node);
  const all = address({ view: "collections", subject: collection, options: { ...search, fen } });
  // The rows of the position before are not to be played in this one.
  const play = (uci: string) => isStale || playMoves(uci);
  return (
    <div class={classes("explored", isStale && "stale")} aria-busy={isStale}>
      <p class="details">
        {answer.games > 0 ? <a href={all}>{counted(answer.games, "game")}</a> : "No game got here"}
        {opening && ` · ${opening.eco} ${opening.name}`}
      </p>
      {answer.moves.length > 0 && (
        <table aria-label="Played in this position">
          <thead>
            <tr>
              <th>Move</th>
              <th>Games</th>
              <th>Results</th>
              <th title={`The share of the points that ${capitalized(node.turn)} took`}>
                {capitalized(node.turn)}'s score
              </th>
              <th title="The mean rating of those who played it">Rating</th>
              <th title="The latest year in which it was played">Last</th>
            </tr>
          </thead>
          <tbody>
            {answer.moves.map((move) => (
              <MoveRow move={move} play={play} />
            ))}
          </tbody>
        </table>
      )}
      {answer.top_games.length > 0 && (
        <ul class="top-games" aria-label="Top games">
          {answer.top_games.map((game) => (
            <TopGame game={game} open={() => isStale || openListedGame(collection, game, bottom)} />
          ))}
        </ul>
      )}
    </div>
  );
}

/** What was played in the position on view. A click plays the move, or opens the game. */
export function ExplorerPanel(scene: Scene) {
  const { shelf } = scene.state;
  const [subject, setSubject] = useState(recallSubject);
  const { collection: wanted, ...search } = subject;
  const isFiltered = Object.values({ ...search, as: "" }).some(Boolean);
  const [isUnfolded, setUnfolded] = useState(false);
  // If the server cannot be asked, the question about the position will say so.
  useTask(
    () =>
      ask<Shelf>("collections").then(
        (found) => update({ shelf: found }),
        () => undefined,
      ),
    [],
  );

  const ids = [ownGames, ...(shelf?.collections.map(({ id }) => id) ?? (wanted ? [wanted] : []))];
  const collection = ids.find((id) => id === wanted) ?? ownGames;
  const change = (changes: Subject) => {
    rememberSubject({ ...subject, ...changes });
    setSubject({ ...subject, ...changes });
  };
  return (
    <div class="explorer">
      <div class="source">
        <Choice
          label="Collection"
          options={[...new Set(ids)].map((id) => [id, titleOfCollection(id)])}
          value={collection}
          set={(id) => change({ collection: id })}
        />
        <Button
          class={classes(isFiltered && "in-use")}
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          {isFiltered ? "Filtered" : "Filter"}
        </Button>
      </div>
      {isUnfolded && (
        <div class="pair">
          <SearchFields search={search} change={change} />
        </div>
      )}
      {isFiltered && !isUnfolded && search.player && (
        <p class="details">
          Games of {search.player}
          {search.as && ` as ${capitalized(search.as)}`}
        </p>
      )}
      <Findings scene={scene} collection={collection} search={search} />
      {shelf?.collections.length === 0 && (
        <p class="details">
          To explore other games than your own,{" "}
          <a href={address({ view: "collections", subject: "" })}>add a collection</a>.
        </p>
      )}
    </div>
  );
}
