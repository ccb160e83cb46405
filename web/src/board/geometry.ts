import type { Color, Square } from "../api/types";

const files = "abcdefgh";

/** The square in a column and row of the screen, counted from the top left. */
export function squareAt(column: number, row: number, bottom: Color): Square {
  return bottom === "white"
    ? `${files.charAt(column)}${8 - row}`
    : `${files.charAt(7 - column)}${row + 1}`;
}

/** The middle of a square, in squares from the top left. */
export function centreOf(square: Square, bottom: Color): { x: number; y: number } {
  const x = files.indexOf(square.charAt(0)) + 0.5;
  const y = 8.5 - Number(square.charAt(1));
  return bottom === "white" ? { x, y } : { x: 8 - x, y: 8 - y };
}
