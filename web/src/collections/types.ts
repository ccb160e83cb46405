// The server's JSON for collections, as docs/programmers/api.md describes it.

export interface Collection {
  id: string;
  games: number | null;
  bytes: number;
  error: string | null;
}

export interface Shelf {
  folder: string;
  collections: Collection[];
}

/** How some games ended. `games` counts the unfinished ones too. */
export interface Tally {
  games: number;
  white: number;
  draws: number;
  black: number;
}

export interface ListedGame {
  number: number;
  /** Only for one of the user's own games. */
  id?: string;
  white: string;
  black: string;
  white_rating: number | null;
  black_rating: number | null;
  result: string;
  date: string | null;
  event: string;
  plies: number;
  /** If it was found by a position: when it first stood there, and how it went on. */
  plies_before?: number;
  move?: { san: string } | null;
}

export interface ExploredMove extends Tally {
  uci: string;
  san: string;
  score: number | null;
  average_rating: number | null;
  last_year: number | null;
}

export interface Exploration extends Tally {
  moves: ExploredMove[];
  top_games: ListedGame[];
}

export interface GamePage {
  total: number;
  unclear: number;
  games: ListedGame[];
}

export interface Progress {
  bytes: number;
  read: number;
}

export interface AddReport {
  read: number;
  added: number;
  duplicates: number;
  with_errors: number;
  of_other_variants: number;
  cancelled: boolean;
  damage: string | null;
  errors: string[];
  warnings: string[];
  encoding_guessed: boolean;
}
