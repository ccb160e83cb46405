import type { ComponentChildren } from "preact";
import { Button, Choice, Field, IconButton, TextInput } from "../parts/controls";
import { amend } from "../state/navigation";
import { address, type Place } from "../state/place";
import type { State } from "../state/store";
import { classes, counted, dateText, isKnown, resultText } from "../words";
import { collectionPath, colorIn, openListedGame, titleOfCollection, useAnswer } from "./asking";
import { exploreCollection } from "./explorer";
import { Players, SearchFields } from "./parts";
import type { GamePage, ListedGame } from "./types";

const pageSize = 50;

/** A minus stands for descending. */
const orders: [string, string][] = [
  ["added", "First added"],
  ["-added", "Last added"],
  ["-date", "Newest"],
  ["date", "Oldest"],
  ["-rating", "Highest rated"],
  ["white", "White, A to Z"],
  ["black", "Black, A to Z"],
  ["-plies", "Longest"],
  ["plies", "Shortest"],
];

function Line({ game, open }: { game: ListedGame; open: () => unknown }) {
  const { event, date, plies, result } = game;
  const details = [event, dateText(date ?? ""), counted(Math.ceil(plies / 2), "move")];
  return (
    <li>
      <Button class="game-row" onClick={open}>
        <Players game={game} />
        <span class="score">{result === "*" ? "Unfinished" : resultText(result)}</span>
        <span class="details">{details.filter(isKnown).join(" · ")}</span>
      </Button>
    </li>
  );
}

function Pager({ typed, page, pages, turn }: PagerProps) {
  const step = (icon: "first" | "previous" | "next" | "last", label: string, to: number) => (
    <IconButton
      icon={icon}
      label={label}
      aria-disabled={to === page}
      onClick={() => turn(String(to))}
    />
  );
  return (
    <div class="pager">
      {step("first", "First page", 1)}
      {step("previous", "Previous page", Math.max(Math.min(page - 1, pages), 1))}
      <Field label="Page">
        <TextInput inputMode="numeric" value={typed} set={turn} />
      </Field>
      <span class="details">of {pages.toLocaleString("en")}</span>
      {step("next", "Next page", Math.min(page + 1, pages))}
      {step("last", "Last page", pages)}
    </div>
  );
}

interface PagerProps {
  typed: string;
  page: number;
  pages: number;
  turn: (typed: string) => void;
}

/** The games of one collection. The server searches and sorts, and sends a page at a time. */
export function CollectionSheet({
  state,
  place,
  children,
}: {
  state: State;
  place: Place;
  children: ComponentChildren;
}) {
  const { subject: id, options = {} } = place;
  const { fen, order = "added", page: typedPage = "1", ...search } = options;
  const page = Math.min(Math.max(parseInt(typedPage.replaceAll(",", "")) || 1, 1), 1e9);
  const part = {
    fen,
    order: order.replace("-", ""),
    descending: order.startsWith("-"),
    offset: (page - 1) * pageSize,
    limit: pageSize,
  };
  const path = collectionPath(id, "games");
  // A search by event reads every game, so it waits for a longer pause in the typing.
  const delay = search.event ? 500 : 150;
  const { answer, failure, isStale } = useAnswer<GamePage>(path, search, part, delay, state.shelf);
  const change = (changes: Place["options"]) =>
    amend({ options: { ...options, page: undefined, ...changes } });
  const pages = Math.max(Math.ceil((answer?.total ?? 0) / pageSize), 1);
  const side = search.player ? colorIn(search) : undefined;

  return (
    <section class="sheet">
      <p class="details">
        <a href={address({ view: "collections", subject: "" })}>All collections</a>
      </p>
      <div class="heading wrapping">
        <h1>{titleOfCollection(id)}</h1>
        <div class="actions">
          {children}
          <Button class="primary" onClick={() => exploreCollection(id, search)}>
            Explore
          </Button>
        </div>
      </div>
      <div class="search" role="search">
        <SearchFields search={search} change={change} />
        <Choice label="Order" options={orders} value={order} set={(to) => change({ order: to })} />
      </div>
      <div class="heading wrapping">
        <p class={failure ? "problem" : "details"} aria-live="polite">
          {failure ?? (answer ? counted(answer.total, "game") : "Looking…")}
          {answer && fen && " with the explorer's position"}
          {!!answer?.unclear && `, and ${answer.unclear} more whose date or rating is unclear`}
        </p>
        {fen && <Button onClick={() => change({ fen: undefined })}>Any position</Button>}
        {answer && (pages > 1 || page > 1) && (
          <Pager typed={typedPage} page={page} pages={pages} turn={(to) => change({ page: to })} />
        )}
      </div>
      <ul
        class={classes("game-list", isStale && "stale")}
        aria-busy={isStale}
        hidden={!answer?.games.length}
      >
        {answer?.games.map((game) => (
          <Line key={game.number} game={game} open={() => openListedGame(id, game, side)} />
        ))}
      </ul>
    </section>
  );
}
