import type { Piece } from "../api/types";
import { nameOf, pieceImage, piecesOf } from "../board/pieces";
import { button, capitalized, el, type Child } from "../dom";

/** What a press on a square does in the editor. */
export class Palette {
  readonly element = el("div", { class: "palette", role: "group", "aria-label": "Tools" });
  /** A piece to put down, or "move" or "erase". */
  tool: Piece = "move";

  constructor() {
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
    this.element.append(element);
  }
}
