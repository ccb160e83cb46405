import type { LegalMove, Square, Step } from "../api/types";
import { button, capitalized, el } from "../dom";
import { openDialog } from "../parts/dialog";
import { kindOf, pieceImage, piecesOf, colorOf } from "./pieces";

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

function askForPromotion(choices: LegalMove[], play: (text: string) => void): void {
  const buttons = choices.map(({ promotion = "", uci }) =>
    button([pieceImage(promotion), capitalized(kindOf(promotion))], () => {
      dialog.close();
      play(uci);
    }),
  );
  const dialog = openDialog("Promote to", el("div", { class: "promotion" }, ...buttons));
  buttons[0]?.focus();
}

/** Plays an illegal step too, so that the server says why it is. Returns whether it was a move. */
export function playStep(legal: LegalMove[], step: Step, play: (text: string) => void): boolean {
  const moves = movesFor(legal, step);
  // After the press that chose the square, which would otherwise take the focus back.
  if (moves.length > 1) setTimeout(() => askForPromotion(moves, play));
  else play(moves[0]?.uci ?? step.from + step.to);
  return moves.length === 1;
}
