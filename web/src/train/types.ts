// The server's JSON, as docs/programmers/api.md describes it.
import type { BoardState, Color, Explanation, MoveTally } from "../api/types";

export interface SetTally {
  puzzles: number;
  solved: number;
  to_repeat: number;
  themes: Record<string, number>;
}

export type PuzzleSet = { name: string } & (SetTally | { error: string });

export interface PuzzleShelf {
  folder: string;
  sets: PuzzleSet[];
}

export interface Puzzle {
  id: string;
  board: BoardState;
  is_repeat: boolean;
  rating: number | null;
  source: string;
  themes: string[];
}

export interface PuzzleTry {
  is_right: boolean;
  board: BoardState;
  /** After the opponent's answer, if the puzzle goes on. */
  reply: BoardState | null;
  explanation: Explanation | null;
}

export interface PuzzleImport {
  set: string;
  added: number;
  is_cut_short: boolean;
  left_out: number;
  error: string | null;
}

export interface PlayerReport {
  player: string;
  games: number;
  overall: MoveTally;
  phases: Record<string, MoveTally>;
  themes: Record<string, { allowed: number; missed: number }>;
  openings: (MoveTally & { name: string; color: Color; games: number })[];
  each_game: (MoveTally & { id: string; color: Color; opponent: string; result: string })[];
  puzzles: number;
  set: string;
}
