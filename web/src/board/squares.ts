import type { Color, Square } from "../api/types";
import { el } from "../dom";
import { squareAt } from "./geometry";

export interface SquareLook {
  classes: string[];
  /** What a screen reader says after the square's name. */
  words: string[];
}

const keySteps: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const onBoard = (index: number) => Math.min(7, Math.max(0, index));

/** The 64 squares under the pieces. They are also the board for a keyboard and a screen reader. */
export class Squares {
  readonly element = el("div", { class: "squares", role: "grid", "aria-label": "Board" });
  private readonly cells: HTMLElement[] = [];

  constructor(private readonly choose: (square: Square) => void) {
    for (let row = 0; row < 8; row++) {
      const cells = Array.from({ length: 8 }, (_, column) => this.makeCell(column, row));
      this.cells.push(...cells);
      this.element.append(el("div", { role: "row" }, ...cells));
    }
  }

  draw(bottom: Color, lookOf: (square: Square) => SquareLook): void {
    this.cells.forEach((cell, index) => {
      const square = squareAt(index % 8, Math.floor(index / 8), bottom);
      const { classes, words } = lookOf(square);
      cell.className = classes.join(" ");
      cell.setAttribute("aria-label", [square, ...words].join(", "));
      Object.assign(cell.dataset, { name: square, file: square[0], rank: square[1] });
    });
  }

  private makeCell(column: number, row: number): HTMLElement {
    const cell = el("div", { role: "gridcell", tabindex: column === 4 && row === 6 ? 0 : -1 });
    const choose = () => this.choose(cell.dataset.name ?? "");
    // The pieces cover the cells, so only assistive technology sends this click.
    cell.addEventListener("click", choose);
    cell.addEventListener("focus", () => {
      for (const other of this.cells) other.tabIndex = other === cell ? 0 : -1;
    });
    cell.addEventListener("keydown", (event) => {
      const step = keySteps[event.key];
      if (step) this.cells[onBoard(row + step[1]) * 8 + onBoard(column + step[0])]?.focus();
      else if (event.key === "Enter" || event.key === " ") choose();
      else return;
      event.preventDefault();
      event.stopPropagation();
    });
    return cell;
  }
}
