// The part of cm-chessboard that the page uses. The package has no types of its own.
declare module "cm-chessboard/src/Chessboard.js" {
  export interface MoveInputEvent {
    type:
      | "moveInputStarted"
      | "movingOverSquare"
      | "validateMoveInput"
      | "moveInputCanceled"
      | "moveInputFinished";
    squareFrom: string;
    reason?: string;
    squareTo?: string | null;
  }

  export interface VisualMoveInput {
    draggablePiece: SVGElement | null;
    createDraggablePiece(piece: string): void;
    moveDraggablePiece(pageX: number, pageY: number): void;
  }

  export class Chessboard {
    constructor(container: HTMLElement, props: object);
    view: { squareWidth: number; visualMoveInput: VisualMoveInput };
    getPiece(square: string): string | null | undefined;
    setPiece(square: string, piece: string | null): Promise<void>;
    getPosition(): string;
    setPosition(fen: string, animated: boolean): Promise<void>;
    getOrientation(): "w" | "b";
    setOrientation(color: "w" | "b", animated: boolean): Promise<void>;
    enableMoveInput(handler: (event: MoveInputEvent) => boolean): void;
    cancelMoveInput(): void;
    destroy(): void;
  }
}
