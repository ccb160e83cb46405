import type { LegalMove, Square, Step } from "../api/types";
import { colorOf, piecesOf } from "./pieces";

// From a hand on the board to the text of a move, by the list of legal moves that the server sent.

export function targetsOf(legal: LegalMove[], from: Square): Square[] {
  return legal
    .filter((move) => move.from === from)
    .flatMap((move) => (move.rook ? [move.to, move.rook] : [move.to]))
    .filter((square) => square !== from);
}

/** Several only for a promotion, the strongest piece first. */
export function movesFor(legal: LegalMove[], { from, to }: Step): LegalMove[] {
  const own = legal.filter((move) => move.from === from);
  const plain = own.filter((move) => move.to === to && !move.rook);
  const rank = ({ promotion }: LegalMove) =>
    promotion ? piecesOf(colorOf(promotion)).indexOf(promotion) : 0;
  if (plain.length > 0) return plain.sort((a, b) => rank(a) - rank(b));
  return own.filter((move) => move.rook === to || move.to === to);
}

/** A step that is no move is sent too, so that the server says why. */
export const textOf = (legal: LegalMove[], step: Step) =>
  movesFor(legal, step)[0]?.uci ?? step.from + step.to;

export const isAmong = (steps: Step[], { from, to }: Step) =>
  steps.some((step) => step.from === from && step.to === to);
