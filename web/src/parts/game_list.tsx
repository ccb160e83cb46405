import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { GameSummary } from "../api/types";
import { amend } from "../state/navigation";
import type { Place } from "../state/place";
import { counted, dateText, isKnown, resultText } from "../words";
import { Button, Field, TextInput } from "./controls";

const pageSize = 50;
const declined = "The page plays only standard chess and Chess960, and leaves this game as it is.";

/** What a line of the list says. */
export interface Row {
  game: GameSummary;
  title: string;
  score: string;
  details: string[];
  /** Absent if it cannot be opened. */
  href?: string;
  /** Its buttons, made only if it is shown. */
  actions?: () => ComponentChildren;
}

/** Who played, where and when, and how it ended. `name` is what someone has called it. */
export function describeGame(game: GameSummary, name: string | null): Row {
  const { white, black, event, chapter, kind, result } = game;
  const isBoard = kind === "analysis" && white === "White" && black === "Black";
  const labels = [
    name ?? "",
    chapter,
    isBoard ? "" : `${white} – ${black}`,
    event === "Analysis" ? "" : event,
  ];
  const [title = "Analysis board", ...others] = new Set(labels.filter(isKnown));
  const unfinished = game.played_here ? "Unfinished" : "Analysis";
  const standing = result === "*" ? unfinished : resultText(result);
  return {
    game,
    title,
    score: game.variant ?? (game.error ? "Unreadable" : standing),
    details: [
      ...others,
      dateText(game.date),
      counted(Math.ceil(game.plies / 2), "move"),
      game.warning ?? "",
    ].filter(Boolean),
  };
}

/** Letters that lose no accent this way, such as ł, are found in the server's `folded`. */
const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function Line({ game, title, score, details, href, actions }: Row) {
  const Tag = href ? "a" : "div";
  return (
    <li>
      <Tag class="game-row" href={href}>
        <span class="names">{title}</span>
        <span class="score">{score}</span>
        {href ? (
          <span class="details">{details.join(" · ")}</span>
        ) : (
          <span class="problem">{game.variant === null ? game.error : declined}</span>
        )}
      </Tag>
      {actions?.()}
    </li>
  );
}

/** A list that can be searched, and that draws a page at a time however long it is. */
export function GameList({ rows, place }: { rows: Row[]; place: Place }) {
  const { search = "", rows: limit = pageSize } = place;
  const words = plain(search).split(/\s+/).filter(Boolean);
  // What a row shows, and the date and result as PGN writes them.
  const textOf = ({ game, title, score, details }: Row) =>
    plain([title, score, ...details, game.folded, game.date, game.result].join(" "));
  const texts = useMemo(() => (words.length > 0 ? rows.map(textOf) : []), [rows, words.length > 0]);
  const matches = rows.filter((_, index) => words.every((word) => texts[index]?.includes(word)));
  return (
    <div class="stack">
      <Field label="Search">
        <TextInput
          type="search"
          placeholder="Name, event, date or result"
          value={search}
          set={(text) => amend({ search: text, rows: undefined })}
        />
      </Field>
      <p class="details" aria-live="polite">
        {words.length > 0 && `${matches.length} of `}
        {counted(rows.length, "entry", "entries")}
      </p>
      <ul class="game-list" hidden={matches.length === 0}>
        {matches.slice(0, limit).map((row) => (
          <Line key={row.game.id} {...row} />
        ))}
      </ul>
      {matches.length > limit && (
        <Button onClick={() => amend({ rows: limit + pageSize })}>Show more</Button>
      )}
    </div>
  );
}
