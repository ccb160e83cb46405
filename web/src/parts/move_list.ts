import type { GameNode } from "../api/types";
import { button, el } from "../dom";
import { numbered, type Tree } from "../game/tree";

const glyphs: Record<number, string | undefined> = {
  1: "!",
  2: "?",
  3: "!!",
  4: "??",
  5: "!?",
  6: "?!",
  7: " □",
  10: " =",
  13: " ∞",
  14: " ⩲",
  15: " ⩱",
  16: " ±",
  17: " ∓",
  18: " +−",
  19: " −+",
};
const glyphsOf = ({ nags = [] }: GameNode) => nags.map((nag) => glyphs[nag] ?? ` $${nag}`).join("");
const remark = (text?: string) => (text ? [el("span", { class: "comment" }, text)] : []);

/** The mainline in two columns. If `annotated`, comments and variations stand between its rows. */
export class MoveList {
  readonly element = el("div", {
    class: "moves",
    role: "group",
    "aria-label": "Moves",
    tabindex: 0,
  });
  private readonly buttons = new Map<number, HTMLElement>();
  private current?: HTMLElement;

  constructor(
    private readonly annotated: boolean,
    private readonly select: (node: number) => void,
  ) {
    new ResizeObserver(() => this.reveal()).observe(this.element);
  }

  draw(tree: Tree): void {
    this.buttons.clear();
    const rows = new DocumentFragment();
    const addNotes = (notes: HTMLElement[]) => {
      if (notes.length > 0) rows.append(el("div", { class: "notes" }, ...notes));
      return notes.length > 0;
    };
    let startsRow = true;
    if (this.annotated) addNotes(remark(tree.at(0).comment));
    for (const index of tree.pathTo(tree.game.current)) {
      const node = tree.at(index);
      if (this.annotated && addNotes(remark(node.comment_before))) startsRow = true;
      if (startsRow || node.move?.color === "white")
        rows.append(el("span", { class: "number" }, String(node.move?.number)));
      const move = this.moveButton(tree, index, false);
      if (this.annotated && node.evaluation) move.append(el("small", {}, node.evaluation.text));
      rows.append(move);
      startsRow =
        this.annotated && addNotes([...remark(node.comment), ...this.variations(tree, index)]);
    }
    this.element.replaceChildren(rows);
  }

  highlight(node: number): void {
    this.current?.removeAttribute("aria-current");
    this.current = this.buttons.get(node);
    this.current?.setAttribute("aria-current", "step");
    this.reveal();
  }

  /** Scrolls the list alone: on a phone, `scrollIntoView` would push the board off the screen. */
  private reveal(): void {
    this.element.scrollTop = (this.current?.offsetTop ?? 0) - this.element.clientHeight / 2 + 14;
  }

  private variations(tree: Tree, index: number): HTMLElement[] {
    const [main, ...others] = tree.alternatives(index);
    return main === index ? others.map((first) => this.line(tree, first)) : [];
  }

  private line(tree: Tree, first: number): HTMLElement {
    const line = el("div", { class: "variation" });
    let needsNumber = true;
    for (let index: number | undefined = first; index !== undefined; index = tree.after(index)[0]) {
      const node = tree.at(index);
      const notes = [...remark(node.comment), ...this.variations(tree, index)];
      line.append(
        ...remark(node.comment_before),
        this.moveButton(tree, index, needsNumber || node.move?.color === "white"),
        ...notes,
      );
      needsNumber = notes.length > 0;
    }
    return line;
  }

  private moveButton(tree: Tree, index: number, withNumber: boolean): HTMLElement {
    const node = tree.at(index);
    const text = withNumber ? numbered(node) : (node.move?.san ?? "");
    const judgement = this.annotated ? node.review?.judgement : undefined;
    const element = button(
      text + (this.annotated ? glyphsOf(node) : ""),
      () => this.select(index),
      {
        class: `move ${node.move?.color} ${judgement ?? ""}`,
        title: judgement,
        tabindex: -1, // the arrow keys reach each one
      },
    );
    this.buttons.set(index, element);
    return element;
  }
}
