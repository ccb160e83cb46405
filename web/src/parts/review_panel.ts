import { gamePath, listen } from "../api/client";
import type { Color, Judgement, ReviewEvent } from "../api/types";
import { button, capitalized, el, fill, svg } from "../dom";
import type { GameLink } from "../game/link";
import type { Table } from "../game/table";
import { announce, showFailure } from "./status";

const plurals: Record<Judgement, string> = {
  inaccuracy: "inaccuracies",
  mistake: "mistakes",
  blunder: "blunders",
};
const [width, height] = [360, 56];

/** Runs a review, and shows what it found: the graph, and each side's errors. */
export class ReviewPanel {
  readonly element: HTMLElement;
  readonly start = button("Review", () => this.run(), { class: "primary" });
  private readonly findings = el("div");
  private readonly bar = el("progress", { "aria-label": "Review progress" });
  private readonly progress = el(
    "div",
    { class: "buttons", hidden: true },
    this.bar,
    button("Stop", () => this.job.abort()),
  );
  private job = new AbortController();

  constructor(
    private readonly link: GameLink,
    private readonly table: Table,
    signal: AbortSignal,
  ) {
    this.element = el("div", { class: "review" }, this.progress, this.findings);
    signal.addEventListener("abort", () => this.job.abort());
  }

  draw(): void {
    const { tree } = this.table;
    const line = [0, ...tree.pathTo(tree.game.current)];
    const evaluated = line.filter((node) => tree.at(node).evaluation);
    const focused = [...this.findings.querySelectorAll("button")].findIndex(
      (each) => each === document.activeElement,
    );
    this.start.disabled = line.length < 2 || !this.progress.hidden;
    if (evaluated.length < 2) return fill(this.findings);
    const isReviewed = tree.at(0).evaluation !== undefined;
    fill(
      this.findings,
      this.graph(evaluated),
      isReviewed && this.tally("white", line),
      isReviewed && this.tally("black", line),
    );
    this.findings.querySelectorAll("button")[focused]?.focus();
  }

  private async run(): Promise<void> {
    this.job = new AbortController();
    this.bar.value = 0;
    this.progress.hidden = false;
    this.draw();
    announce("Reviewing the game.");
    await listen<ReviewEvent>(
      `${gamePath(this.link.game.id)}/review`,
      {},
      this.job.signal,
      (event) => {
        if ("game" in event) {
          this.link.accept(event.game);
          announce("The review is done.");
        } else {
          this.bar.value = event.done / event.total;
        }
      },
    ).catch(showFailure);
    if (this.job.signal.aborted && this.element.isConnected) announce("The review was stopped.");
    this.progress.hidden = true;
    this.draw();
  }

  private graph(nodes: number[]): SVGElement {
    const { tree, selected } = this.table;
    const points = nodes.map((node, place) => ({
      node,
      x: (place / (nodes.length - 1)) * width,
      y: 3 + (1 - (tree.at(node).evaluation?.white_share ?? 0.5)) * (height - 6),
    }));
    const cursor = points.find(({ node }) => node === selected);
    const graph = svg(
      "svg",
      {
        class: "graph",
        viewBox: `0 0 ${width} ${height}`,
        role: "img",
        "aria-label": "Evaluation graph",
      },
      svg("path", {
        class: "area",
        d: `M0 ${height}${points.map(({ x, y }) => `L${x} ${y}`).join("")}V${height}z`,
      }),
      svg("path", { class: "level", d: `M0 ${height / 2}H${width}` }),
      cursor && svg("path", { class: "cursor", d: `M${cursor.x} 0V${height}` }),
      ...points.map(({ node, x, y }) => {
        const { review } = tree.at(node);
        return review && svg("circle", { class: review.judgement, cx: x, cy: y, r: 3.5 });
      }),
    );
    graph.addEventListener("click", ({ clientX }) => {
      const box = graph.getBoundingClientRect();
      this.table.select(
        nodes[Math.round(((clientX - box.left) / box.width) * (nodes.length - 1))] ?? 0,
      );
    });
    return graph;
  }

  /** Each count is a button that goes to the next such move. */
  private tally(color: Color, line: number[]): HTMLElement {
    const { tree, selected } = this.table;
    const counts = (Object.keys(plurals) as Judgement[]).map((judgement) => {
      const nodes = line.filter(
        (node) =>
          tree.at(node).review?.judgement === judgement && tree.at(node).move?.color === color,
      );
      const next = nodes.find((node) => node > selected) ?? nodes[0];
      return button(
        `${nodes.length} ${nodes.length === 1 ? judgement : plurals[judgement]}`,
        () => this.table.select(next ?? selected),
        { class: `quiet ${judgement}`, disabled: next === undefined },
      );
    });
    return el(
      "div",
      { class: "tally", role: "group", "aria-label": `${capitalized(color)}'s errors` },
      capitalized(color),
      ...counts,
    );
  }
}
