import type { GameSummary } from "../api/types";
import { button, el, field, fill, type Child } from "../dom";

const pageSize = 50;
const isKnown = (text: string) => /[^?.\s]/.test(text);

/** One game's line: who played, where and when, and how it ended or why it cannot be read. */
export function describeGame(game: GameSummary, when = game.date): Child[] {
  const moves = Math.ceil(game.plies / 2);
  const details = [game.event, when]
    .filter(isKnown)
    .concat(`${moves}\u00a0${moves === 1 ? "move" : "moves"}`);
  return [
    el("span", { class: "names" }, `${game.white} – ${game.black}`),
    el(
      "span",
      { class: "score" },
      game.result === "*" ? "Unfinished" : game.result.replaceAll("1/2", "½"),
    ),
    game.error
      ? el("span", { class: "problem" }, game.error)
      : el("span", { class: "details" }, details.join(" · ")),
  ];
}

/** A list that can be searched, and that draws a page at a time however long it is. */
export function gameList<Entry extends GameSummary>(
  games: Entry[],
  row: (game: Entry) => HTMLElement,
): HTMLElement {
  const search = el("input", { type: "search", placeholder: "Name, event, date or result" });
  const list = el("ul", { class: "game-list" });
  const more = button("Show more", () => draw(list.childElementCount + pageSize));
  const count = el("p", { class: "details", "aria-live": "polite" });

  // What a row shows, and the date and result as PGN writes them.
  let texts: string[] = [];
  const textOf = (game: Entry) =>
    [row(game).textContent, game.date, game.result].join(" ").toLowerCase();

  function draw(limit: number): void {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    if (words.length > 0 && texts.length === 0) texts = games.map(textOf);
    const matches = games.filter((_, index) => words.every((word) => texts[index]?.includes(word)));
    fill(list, ...matches.slice(0, limit).map((game) => el("li", {}, row(game))));
    more.hidden = matches.length <= limit;
    count.textContent = `${matches.length} ${matches.length === 1 ? "game" : "games"}`;
  }
  search.addEventListener("input", () => draw(pageSize));
  draw(pageSize);
  return el("div", { class: "stack" }, field("Search", search), count, list, more);
}
