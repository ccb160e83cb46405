import type { Piece, Square } from "../api/types";
import { nameOf, pieceImage, piecesOf } from "../board/pieces";
import { button, capitalized, el, type Child } from "../dom";

/** What a press on a square does in the editor. */
export class Palette {
  readonly element = el("div", { class: "palette", role: "group", "aria-label": "Tools" });
  /** A piece to put down, or "move" or "erase". */
  tool: Piece = "move";

  constructor(private readonly drop: (square: Square, piece: Piece) => void) {
    for (const piece of [...piecesOf("white"), ...piecesOf("black")])
      this.add(piece, pieceImage(piece), capitalized(nameOf(piece)));
    this.add("move", "Move pieces");
    this.add("erase", "Erase");
  }

  private add(tool: Piece, content: Child, label?: string): void {
    const choose = () => {
      this.tool = tool;
      for (const other of this.element.children)
        other.setAttribute("aria-pressed", String(other === element));
    };
    const element = button(content, choose, {
      class: label ? "piece" : "wide",
      "aria-label": label,
      title: label,
      "aria-pressed": String(tool === this.tool),
    });
    if (label) element.addEventListener("pointerdown", (event) => this.drag(tool, event));
    this.element.append(element);
  }

  /** A copy of the piece follows the pointer, and lands on the square under it. */
  private drag(piece: Piece, start: PointerEvent): void {
    if (start.button !== 0) return;
    const ghost = el("div", { class: "ghost" }, pieceImage(piece));
    const dragging = new AbortController();
    const { signal } = dragging;
    signal.addEventListener("abort", () => ghost.remove());
    const follow = ({ clientX, clientY }: PointerEvent) => {
      Object.assign(ghost.style, { left: `${clientX}px`, top: `${clientY}px` });
      document.body.append(ghost);
    };
    const land = ({ clientX, clientY }: PointerEvent) => {
      dragging.abort();
      const square = document
        .elementsFromPoint(clientX, clientY)
        .map((under) => under.getAttribute("data-square"))
        .find((name) => name !== null);
      if (square) this.drop(square, piece);
    };
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", land, { signal });
    addEventListener("pointercancel", () => dragging.abort(), { signal });
  }
}
