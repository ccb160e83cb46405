import { Chessboard, type MoveInputEvent } from "cm-chessboard/src/Chessboard.js";
import type { Color, Piece, Square, Step } from "../api/types";
import { el, fill, svg } from "../dom";
import { drawArrow, type Arrow } from "./arrows";
import { dragWithoutInlineStyles } from "./dragged_piece";
import { colorOf, nameOf, opposite } from "./pieces";
import { Squares, type SquareLook } from "./squares";

/** What a view does with the user's hand on the board. */
export interface BoardInput {
  /** Takes a press on any square before the rest does, if it returns true. */
  press?(square: Square): boolean;
  mayLift(piece: Piece): boolean;
  targets(from: Square): Square[];
  /** Returns whether the piece stays where it was put. */
  drop(step: Step): boolean;
  dropOutside?(from: Square): void;
}

export interface Marks {
  last?: Partial<Step>;
  check?: Square;
  premove?: Step;
  culprits?: Square[];
  arrows?: Arrow[];
}

const animates = !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Shows a position with its marks, and reports drags, clicks and keys. It knows no rule. */
export class Board {
  readonly element = el("div", { class: "board-frame" });
  bottom: Color = "white";
  private readonly squares = new Squares((square) => this.chooseByKey(square));
  private readonly arrows = svg("svg", {
    class: "arrows",
    viewBox: "0 0 8 8",
    "aria-hidden": "true",
  });
  private readonly pieces: Chessboard;
  private marks: Marks = {};
  private lifted?: Square;
  private isPressed = false;
  private turning = Promise.resolve();

  constructor(
    private readonly input: BoardInput,
    fen: string,
    bottom: Color,
    signal: AbortSignal,
  ) {
    const layer = el("div", { class: "pieces-holder", "aria-hidden": "true" });
    this.element.append(this.squares.element, layer, this.arrows);
    this.bottom = bottom;
    this.pieces = new Chessboard(layer, {
      position: fen,
      orientation: bottom.charAt(0),
      style: { showCoordinates: false, animationDuration: animates ? 180 : 0 },
    });
    dragWithoutInlineStyles(this.pieces);
    this.pieces.enableMoveInput((event) => this.onPointer(event));
    layer.addEventListener("pointerdown", (event) => {
      this.isPressed = true;
      const square = (event.target as Element).getAttribute("data-square");
      if (square && event.button === 0) input.press?.(square);
    });
    addEventListener("pointerup", () => (this.isPressed = false), { signal, capture: true });
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.lift(undefined);
    });
    signal.addEventListener("abort", () => {
      this.pieces.cancelMoveInput();
      // An animation that is under way still draws on it.
      setTimeout(() => this.pieces.destroy(), 5000);
    });
    this.draw();
  }

  get placement(): string {
    return this.pieces.getPosition();
  }

  pieceAt(square: Square): Piece | undefined {
    return this.pieces.getPiece(square) ?? undefined;
  }

  put(square: Square, piece: Piece | undefined): void {
    void this.pieces.setPiece(square, piece ?? null);
    this.draw();
  }

  show(fen: string, marks: Marks = {}): void {
    void this.pieces.setPosition(fen, !document.hidden);
    this.marks = marks;
    this.draw();
  }

  flip(): void {
    this.bottom = opposite(this.bottom);
    const color = this.bottom === "white" ? "w" : "b";
    // cm-chessboard ignores a turn while another is under way.
    this.turning = this.turning.then(() => this.pieces.setOrientation(color, false));
    this.draw();
  }

  private onPointer(event: MoveInputEvent): boolean {
    const { type, squareFrom: from, squareTo: to } = event;
    if (type === "moveInputStarted") return this.lift(from);
    if (type === "movingOverSquare" || type === "moveInputFinished") return true;
    this.lift(undefined);
    if (event.reason === "movedOutOfBoard") queueMicrotask(() => this.input.dropOutside?.(from));
    if (type !== "validateMoveInput" || !to) return false;
    return !(this.isPressed && this.changesMind(from, to)) && this.input.drop({ from, to });
  }

  private chooseByKey(square: Square): void {
    if (this.input.press?.(square)) return;
    const from = this.lifted;
    this.pieces.cancelMoveInput();
    if (from === undefined || this.changesMind(from, square)) {
      this.lift(square === from ? undefined : square);
    } else {
      this.lift(undefined);
      this.input.drop({ from, to: square });
    }
  }

  /** A click on another piece of the same side picks that one up, unless it is a move. */
  private changesMind(from: Square, to: Square): boolean {
    const [held, other] = [this.pieceAt(from), this.pieceAt(to)];
    return (
      !!held &&
      !!other &&
      colorOf(held) === colorOf(other) &&
      !this.input.targets(from).includes(to)
    );
  }

  private lift(square: Square | undefined): boolean {
    const piece = square && this.pieceAt(square);
    this.lifted = piece && this.input.mayLift(piece) ? square : undefined;
    this.draw();
    return this.lifted !== undefined;
  }

  private draw(): void {
    const targets = this.lifted ? this.input.targets(this.lifted) : [];
    this.squares.draw(this.bottom, (square) => this.lookOf(square, targets));
    fill(this.arrows, ...(this.marks.arrows ?? []).map((arrow) => drawArrow(arrow, this.bottom)));
  }

  private lookOf(square: Square, targets: Square[]): SquareLook {
    const { last, check, premove, culprits } = this.marks;
    const piece = this.pieceAt(square);
    const look: SquareLook = {
      classes: piece ? ["occupied"] : [],
      words: [piece ? nameOf(piece) : "empty"],
    };
    const mark = (applies: boolean | undefined, name: string, words: string) => {
      if (!applies) return;
      look.classes.push(name);
      look.words.push(words);
    };
    mark(square === this.lifted, "lifted", "selected");
    mark(targets.includes(square), "target", "legal move");
    mark(square === check, "in-check", "in check");
    mark(square === last?.from || square === last?.to, "last", "last move");
    mark(square === premove?.from || square === premove?.to, "premove", "premove");
    mark(culprits?.includes(square), "culprit", "prevents the move");
    return look;
  }
}
