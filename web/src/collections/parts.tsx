// What the explorer and the list of a collection both show.
import { Choice, Field, TextInput } from "../parts/controls";
import { isKnown } from "../words";
import type { Search } from "./asking";
import type { ListedGame } from "./types";

interface SearchProps {
  search: Search;
  change: (changes: Search) => void;
}

function SearchField({
  label,
  name,
  example,
  search,
  change,
}: { label: string; name: keyof Search; example?: string } & SearchProps) {
  return (
    <Field label={label}>
      <TextInput
        placeholder={example}
        value={search[name] ?? ""}
        set={(text) => change({ [name]: text })}
      />
    </Field>
  );
}

const PlayerFields = (props: SearchProps) => (
  <>
    <SearchField label="Player" name="player" example="Anyone" {...props} />
    <Choice
      label="Playing as"
      options={[
        ["", "Either"],
        ["white", "White"],
        ["black", "Black"],
      ]}
      value={props.search.as ?? ""}
      set={(as) => props.change({ as })}
    />
  </>
);

const results: [string, string][] = [
  ["", "Any"],
  ["1-0", "White won"],
  ["1/2-1/2", "Drawn"],
  ["0-1", "Black won"],
  ["*", "Unfinished"],
];

export const SearchFields = (props: SearchProps) => (
  <>
    <PlayerFields {...props} />
    <SearchField label="Event" name="event" {...props} />
    <Choice
      label="Result"
      options={results}
      value={props.search.result ?? ""}
      set={(result) => props.change({ result })}
    />
    <SearchField label="Since" name="since" example="Year" {...props} />
    <SearchField label="Until" name="until" example="Year" {...props} />
    <SearchField label="Rated at least" name="rating" {...props} />
  </>
);

const Player = ({ name, rating }: { name: string; rating: number | null }) => (
  <>
    {isKnown(name) ? name : "Unknown"}
    {rating !== null && <span class="rating"> {rating}</span>}
  </>
);

export const Players = ({ game }: { game: ListedGame }) => (
  <span class="names">
    <Player name={game.white} rating={game.white_rating} /> –{" "}
    <Player name={game.black} rating={game.black_rating} />
  </span>
);
