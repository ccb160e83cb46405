import type { Color } from "../api/types";
import type { Path } from "../game/tree";

export const viewNames = ["play", "analyse", "train", "editor", "games", "collections"] as const;
export type ViewName = (typeof viewNames)[number];

/** Where the user is. The address holds all of it, so Back and a reload come back here. */
export interface Place {
  view: ViewName;
  /** A game's id, a file's id or the editor's FEN. If empty, the view chooses. */
  subject: string;
  /** The move on view. Without one, Play follows the game. */
  path?: Path;
  /** The side at the bottom, once the board has been flipped. */
  side?: Color;
  chess960?: boolean;
  search?: string;
  /** How many rows of a list are shown. */
  rows?: number;
  /** How a collection is searched, sorted and paged, or what is trained. */
  options?: Partial<Record<string, string>>;
}

export function address(place: Place): string {
  const { view, subject, path, side, chess960, search, rows, options = {} } = place;
  const query = new URLSearchParams();
  if (path !== undefined) query.set("at", path);
  if (side) query.set("side", side);
  if (chess960) query.set("chess960", "1");
  if (search) query.set("search", search);
  if (rows) query.set("rows", String(rows));
  for (const [name, value] of Object.entries(options)) if (value) query.set(name, value);
  const rest = String(query);
  return `#/${view}/${encodeURIComponent(subject)}${rest && "?"}${rest}`;
}

/** Throws if the subject is not properly encoded. */
export function placeAt(hash: string): Place {
  const [, name, subject = "", rest] = /^#\/(\w+)\/?([^?]*)\??(.*)$/.exec(hash) ?? [];
  const view = viewNames.find((each) => each === name);
  if (!view) return { view: "play", subject: "" };
  const query = new URLSearchParams(rest);
  return {
    view,
    subject: decodeURIComponent(subject),
    path: query.get("at") ?? undefined,
    side: (["white", "black"] as const).find((side) => side === query.get("side")),
    chess960: query.has("chess960"),
    search: query.get("search") ?? undefined,
    rows: Number(query.get("rows")) || undefined,
    options: view === "collections" || view === "train" ? Object.fromEntries(query) : undefined,
  };
}
