// The server's JSON, as docs/programmers/api.md describes it.

export type Color = "white" | "black";
/** Such as "e4". */
export type Square = string;
/** Colour and kind, such as "wn". */
export type Piece = string;

export interface Step {
  from: Square;
  to: Square;
}

export interface LegalMove extends Step {
  uci: string;
  san: string;
  promotion?: Piece;
  /** For castling: the king may be put on this square too. */
  rook?: Square;
}

export interface Numbered {
  san: string;
  number: number;
  color: Color;
}

export type MarkColor = "green" | "red" | "yellow" | "blue";

/** An arrow, or a circle if the two squares are the same. */
export interface Mark extends Step {
  color: MarkColor;
}

export interface Opening {
  eco: string;
  name: string;
}

export interface Evaluation {
  text: string;
  /** White's expected score, from 0 to 1. */
  white_share: number;
}

export type Judgement = "inaccuracy" | "mistake" | "blunder";

export interface GameNode {
  parent: number | null;
  fen: string;
  /** In Chess960: a FEN that says so by itself. */
  shredder_fen?: string;
  turn: Color;
  /** White's lead in material, in pawns. */
  material: number;
  check?: Square;
  move?: Partial<Step> & Numbered & { uci?: string; spoken: string };
  captured?: Piece;
  /** Only where this very position has a name. */
  opening?: Opening;
  comment?: string;
  comment_before?: string;
  nags?: number[];
  marks?: Mark[];
  /** In milliseconds: the mover's clock after the move, or both clocks at the start. */
  clock?: number;
  evaluation?: Evaluation;
  review?: { judgement: Judgement; better: LegalMove };
}

export interface Clock {
  white: number;
  black: number;
  delay: number;
  running: Color | null;
}

/** The mainline of a game is what was played. That of an analysis board may be edited. */
export type GameKind = "game" | "analysis";

export interface Game {
  id: string;
  version: number;
  kind: GameKind;
  name: string | null;
  /** Its place in a file of several games. */
  file: { id: string; number: number } | null;
  played_here: boolean;
  tags: Record<string, string | undefined>;
  chess960: boolean;
  players: Record<Color, { name: string; computer: boolean }>;
  nodes: GameNode[];
  current: number;
  legal_moves: LegalMove[];
  castling_tries: Step[];
  recaptures: Step[];
  thinking: boolean;
  clock: Clock | null;
  outcome: { result: string; description: string } | null;
  draw_offer: Color | null;
  draw_claim: { move: string | null } | null;
  save_failure: string | null;
  notice: string | null;
  review: ReviewSummary | null;
  /** After an edit of the tree: the node that it leads to. */
  selected?: number;
}

export interface Problem {
  code: string;
  message: string;
  squares?: Square[];
  arrows?: Step[];
}

export interface PositionReport {
  fen: string;
  chess960: boolean;
  problem: Problem | null;
  outcome: Game["outcome"];
  warnings: string[];
  unreachable: string | null;
  legal_moves: LegalMove[];
  castling_tries: Step[];
}

export interface GameSummary {
  id: string;
  kind: GameKind;
  played_here: boolean;
  white: string;
  black: string;
  event: string;
  chapter: string;
  date: string;
  result: string;
  plies: number;
  /** Its names in plain lower-case letters. */
  folded: string;
  /** What was doubtful when it was imported. */
  warning: string | null;
  error: string | null;
  /** Its variant, if that is the error. */
  variant: string | null;
}

/** A file, by its first game. */
export interface SavedSummary extends GameSummary {
  name: string | null;
  games: number;
  is_one_event: boolean;
}

export interface Folder {
  folder: string;
  games: SavedSummary[];
}

export interface GameFile {
  id: string;
  name: string;
  games: GameSummary[];
}

export interface ImportReport {
  games: number;
  left_out: number;
  errors: string[];
  warnings: string[];
  /** If the encoding was guessed: a text that shows whether it was right. */
  guessed_text: string | null;
}

export interface LineMove extends LegalMove, Numbered {
  fen: string;
}

export interface Analysis {
  depth: number;
  evaluation: Evaluation;
  lines: { evaluation: Evaluation; first: LegalMove; moves: LineMove[] }[];
}

export interface MoveTally {
  accuracy: number | null;
  moves: number;
  inaccuracies: number;
  mistakes: number;
  blunders: number;
}

export interface ReviewSummary extends Record<Color, MoveTally> {
  /** How much of the mainline is reviewed. */
  plies: number;
  opening: (Opening & { plies: number }) | null;
  turning_points: number[];
}

/** A sentence about the board `fen`, and the play from there that bears it out. */
export interface Explanation {
  text: string;
  fen: string;
  marks: Mark[];
  line: LineMove[];
}

/** A board to show and to move on. */
export interface BoardState {
  fen: string;
  turn: Color;
  check?: Square;
  move?: Partial<LegalMove> & Numbered;
  legal_moves: LegalMove[];
  castling_tries: Step[];
}

/** What the coach thinks of a move, which leads to `board`. */
export interface Verdict {
  board: BoardState & { move: LegalMove };
  judgement: Judgement | null;
  explanation: Explanation | null;
}

export type ReviewEvent = { done: number; total: number } | { game: Game };

export interface HumanMove {
  uci: string;
  san: string;
  probability: number;
}

/** The rating of each level, and of the next game that follows the user's results. */
export interface Opponents {
  levels: number[];
  ladder: number | null;
}

export interface NewGame {
  computer?: Color | null;
  level?: number;
  rating?: number;
  ladder?: boolean;
  may_resign?: boolean;
  fen?: string;
  moves?: string[];
  chess960?: boolean;
  clock?: string;
  analysis?: boolean;
  draft?: boolean;
}
