import type { Chessboard } from "cm-chessboard/src/Chessboard.js";
import { pieceImage } from "./pieces";

/**
 * cm-chessboard places a dragged piece through a style attribute, which the content security policy
 * forbids. This puts it there through the style object, which is allowed.
 */
export function dragWithoutInlineStyles({ view }: Chessboard): void {
  const input = view.visualMoveInput;
  input.createDraggablePiece = (piece) => {
    const image = pieceImage(piece);
    image.classList.add("dragged");
    image.style.width = image.style.height = `${view.squareWidth}px`;
    input.draggablePiece = document.body.appendChild(image);
  };
  input.moveDraggablePiece = (pageX, pageY) => {
    input.draggablePiece?.style.setProperty("left", `${pageX - scrollX}px`);
    input.draggablePiece?.style.setProperty("top", `${pageY - scrollY}px`);
  };
}
