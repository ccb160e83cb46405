// Questions to a collection.
import { useState } from "preact/hooks";
import { ask, gamePath, listen, messageOf } from "../api/client";
import type { Color, Game } from "../api/types";
import { pathOf, Tree } from "../game/tree";
import { useTask } from "../hooks";
import { go } from "../state/navigation";
import type { ListedGame } from "./types";

/** The games in the data folder, which are asked like a collection. */
export const ownGames = ".own";

export const titleOfCollection = (id: string) => (id === ownGames ? "Your games" : id);

export const collectionPath = (id: string, action: string) =>
  `collections/${encodeURIComponent(id)}/${action}`;

/** The fields of a search, as they are typed. */
export type Search = Partial<
  Record<"player" | "as" | "event" | "since" | "until" | "rating" | "result", string>
>;

export const colorIn = ({ as }: Search) =>
  (["white", "black"] as const).find((side) => side === as);

/** A search as the server takes it. A year counts once it is typed to its end. */
function filterOf(search: Search): object {
  const date = (text = "") => (/^\s*\d{0,3}\s*$/.test(text) ? undefined : text);
  const rating = search.rating?.trim() ?? "";
  if (!/^\d{0,5}$/.test(rating)) throw new Error("A rating is a whole number, such as 2000.");
  return {
    [colorIn(search) ?? "player"]: search.player,
    event: search.event,
    since: date(search.since),
    until: date(search.until),
    min_rating: rating ? Number(rating) : undefined,
    result: search.result,
  };
}

/**
 * The latest answer, which stays while the next is on its way. The question is asked again when it
 * or `occasion` changes, unless it changes again within `delay`.
 */
export function useAnswer<Answer extends object>(
  path: string,
  search: Search,
  details: object,
  delay: number,
  occasion?: unknown,
) {
  const question = JSON.stringify([path, search, details]);
  const [last, setLast] = useState<{ question?: string; answer?: Answer; failure?: string }>({});
  useTask(
    async (signal) => {
      try {
        const body = { ...filterOf(search), ...details };
        await listen<Answer>(path, body, signal, (answer) => setLast({ question, answer }));
      } catch (error) {
        setLast({ question, failure: messageOf(error) });
      }
    },
    [question, occasion],
    last.question === undefined ? 0 : delay,
  );
  return { answer: last.answer, failure: last.failure, isStale: last.question !== question };
}

/** Shows a game in Analyse, at the position by which it was found. */
export async function openListedGame(collection: string, listed: ListedGame, side?: Color) {
  const game = await (listed.id === undefined
    ? ask<Game>(collectionPath(collection, "open"), { number: listed.number })
    : ask<Game>(gamePath(listed.id)));
  const path = pathOf(new Tree(game).at(Math.min(listed.plies_before ?? 0, game.current)));
  await go({ view: "analyse", subject: game.id, path, side });
}
