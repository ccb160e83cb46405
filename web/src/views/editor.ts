import { ask } from "../api/client";
import type { Color, PositionReport, Square, Step } from "../api/types";
import { Board } from "../board/board";
import { button, checkbox, el, field, select } from "../dom";
import { createGame } from "../game/link";
import { openNewGameDialog } from "../parts/new_game_dialog";
import { Palette } from "../parts/palette";
import { announce, showFailure, statusLine } from "../parts/status";
import { go, settleOn, type View } from "../router";

const emptyBoard = "8/8/8/8/8/8/8/8 w - - 0 1";
const castlingLabels = { K: "White O-O", Q: "White O-O-O", k: "Black O-O", q: "Black O-O-O" };

/** The controls write a FEN, and the server says whether it can be played. */
class Editor {
  readonly element: HTMLElement;
  private readonly board: Board;
  private readonly palette = new Palette((square, piece) => this.put(square, piece));
  private readonly turn = select([
    ["w", "White"],
    ["b", "Black"],
  ]);
  private readonly enPassant = el("input", {
    placeholder: "None",
    maxlength: 2,
    autocapitalize: "off",
  });
  private readonly castling = Object.entries(castlingLabels).map(([letter, label]) => ({
    letter,
    ...checkbox(label, () => this.changeCastling()),
  }));
  private readonly chess960 = checkbox("Chess960", () => this.compose());
  private readonly fen = el("input", { spellcheck: "false", autocapitalize: "off" });
  private readonly play = button("Play from here", () => openNewGameDialog(this.position), {
    class: "primary",
  });
  private readonly analyse = button("Analyse", async () => {
    const { fen, chess960 } = this.position;
    go("analyse", (await createGame({ fen, chess960, analysis: true })).id);
  });
  private rights = "-";
  private counters = "0 1";
  private questions = 0;

  constructor(
    first: PositionReport,
    private readonly signal: AbortSignal,
  ) {
    this.board = new Board(
      {
        press: (square) => this.press(square),
        mayLift: () => this.palette.tool === "move",
        targets: () => [],
        drop: (step) => this.move(step),
        dropOutside: (square) => this.put(square, undefined),
      },
      first.fen,
      "white",
      signal,
    );
    for (const input of [this.turn, this.enPassant])
      input.addEventListener("change", () => this.compose());
    this.fen.addEventListener("input", () => void this.check(this.fen.value, true));

    const panel = el(
      "div",
      { class: "panel" },
      this.palette.element,
      el(
        "div",
        { class: "buttons" },
        button("Start position", () => this.check(undefined, true)),
        button("Clear", () => this.check(emptyBoard, true)),
        button("Flip", () => this.board.flip()),
      ),
      el(
        "div",
        { class: "pair" },
        field("To move", this.turn),
        field("En passant square", this.enPassant),
      ),
      el(
        "div",
        { class: "pair" },
        ...this.castling.map(({ element }) => element),
        this.chess960.element,
      ),
      field("FEN", this.fen),
      statusLine,
      el("div", { class: "buttons" }, this.play, this.analyse),
    );
    this.element = el(
      "div",
      { class: "table editing" },
      el("h1", { class: "unseen" }, "Position editor"),
      el("div", { class: "stage" }, this.board.element),
      panel,
    );
    this.adopt(first);
    this.judge(first);
  }

  private get position() {
    const turn: Color = this.turn.value === "w" ? "white" : "black";
    return { fen: this.fen.value, chess960: this.chess960.input.checked, turn };
  }

  private press(square: Square): boolean {
    const { tool } = this.palette;
    if (tool === "move") return false;
    this.put(square, tool === "erase" || tool === this.board.pieceAt(square) ? undefined : tool);
    return true;
  }

  private move({ from, to }: Step): boolean {
    const piece = this.board.pieceAt(from);
    // Not while the board is still handling the drop.
    queueMicrotask(() => {
      this.board.put(from, undefined);
      this.put(to, piece);
    });
    return false;
  }

  private put(square: Square, piece: string | undefined): void {
    this.board.put(square, piece);
    this.compose();
  }

  private changeCastling(): void {
    this.rights =
      this.castling.map(({ letter, input }) => (input.checked ? letter : "")).join("") || "-";
    this.compose();
  }

  private compose(): void {
    this.fen.value = [
      this.board.placement,
      this.turn.value,
      this.rights,
      this.enPassant.value.trim() || "-",
      this.counters,
    ].join(" ");
    void this.check(this.fen.value, false);
  }

  private async check(fen: string | undefined, replacesControls: boolean): Promise<void> {
    const question = ++this.questions;
    const isLatest = () => question === this.questions && !this.signal.aborted;
    this.play.disabled = this.analyse.disabled = true;
    try {
      const report = await ask<PositionReport>("position", {
        fen,
        chess960: this.chess960.input.checked,
      });
      if (!isLatest()) return;
      if (replacesControls) this.adopt(report);
      this.judge(report);
    } catch (error) {
      if (isLatest()) showFailure(error);
    }
  }

  private adopt({ fen, chess960 }: PositionReport): void {
    const [, turn = "w", rights = "-", enPassant = "-", ...counters] = fen.split(" ");
    this.board.show(fen);
    this.turn.value = turn;
    this.rights = rights;
    for (const { letter, input } of this.castling) input.checked = rights.includes(letter);
    this.enPassant.value = enPassant === "-" ? "" : enPassant;
    this.counters = counters.join(" ");
    this.chess960.input.checked = chess960;
    if (document.activeElement !== this.fen) this.fen.value = fen;
  }

  private judge({ fen, problem, warnings, outcome }: PositionReport): void {
    this.analyse.disabled = problem !== null;
    this.play.disabled = problem !== null || outcome !== null;
    this.board.show(fen, { culprits: problem?.squares });
    announce(
      problem?.message ??
        [outcome?.description ?? "This position can be played.", ...warnings].join(" "),
      problem !== null,
    );
    settleOn(this.fen.value);
  }
}

export const editorView: View = async (fen, signal) => {
  const report = await ask<PositionReport>("position", { fen: fen || undefined });
  signal.throwIfAborted();
  return new Editor(report, signal).element;
};
