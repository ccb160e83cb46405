import { gamePath, listen } from "../api/client";
import type { Analysis } from "../api/types";
import { button, checkbox, el, fill } from "../dom";
import { recall, remember } from "../storage";
import { messageOf } from "./status";

interface Subject {
  id: string;
  version: number;
  node: number;
}

/** The evaluation bar and the best lines, live. Hanging up is what stops the server's search. */
export class EnginePanel {
  readonly element: HTMLElement;
  readonly bar = el(
    "div",
    { class: "evaluation-bar", role: "img", "aria-label": "Evaluation" },
    el("div"),
  );
  onAnalysis: (analysis?: Analysis) => void = () => undefined;
  private readonly score = el("strong", { class: "evaluation" });
  private readonly depth = el("span", { class: "details" });
  private readonly lines = el("div", { class: "lines" });
  // They stay while their text changes, so that a click or the focus is not lost.
  private readonly rows = [0, 1, 2].map((index) =>
    button([], () => this.playLine(index), { class: "line", hidden: true }),
  );
  private readonly toggle = checkbox("Engine", () => {
    remember("engine", String(this.toggle.input.checked));
    this.restart();
  });
  private search = new AbortController();
  private subject?: Subject;
  private latest?: Analysis;

  constructor(
    private readonly play: (move: string) => void,
    signal: AbortSignal,
  ) {
    this.toggle.input.checked = recall("engine") !== "false";
    this.lines.append(...this.rows);
    this.element = el(
      "section",
      { class: "engine", "aria-label": "Best lines" },
      el("div", { class: "heading" }, this.score, this.depth, this.toggle.element),
      this.lines,
    );
    document.addEventListener("visibilitychange", () => this.restart(), { signal });
    signal.addEventListener("abort", () => this.search.abort());
  }

  analyse(subject: Subject): void {
    this.subject = subject;
    this.restart();
  }

  private playLine(index: number): void {
    const line = this.latest?.lines[index];
    if (line) this.play(line.first.uci);
  }

  private restart(): void {
    this.search.abort();
    this.search = new AbortController();
    const { signal } = this.search;
    const isOn = this.toggle.input.checked;
    this.lines.hidden = !isOn;
    this.bar.classList.toggle("off", !isOn);
    this.draw(undefined);
    if (!isOn || !this.subject || document.hidden) return;
    const { id, ...request } = this.subject;
    // A held arrow key should not start a search for every move that it passes.
    setTimeout(() => {
      listen<Analysis>(`${gamePath(id)}/analysis`, request, signal, (analysis) =>
        this.draw(analysis),
      ).catch((error: unknown) => (this.depth.textContent = messageOf(error)));
    }, 120);
  }

  private draw(analysis?: Analysis): void {
    this.latest = analysis;
    this.score.textContent = analysis?.evaluation.text ?? "";
    this.depth.textContent = analysis?.lines.length ? `depth ${analysis.depth}` : "";
    this.rows.forEach((row, index) => {
      const line = analysis?.lines[index];
      row.hidden = !line;
      if (line) fill(row, el("b", {}, line.evaluation.text), ` ${line.text}`);
    });
    if (analysis) {
      this.bar.style.setProperty("--white-share", String(analysis.evaluation.white_share));
      this.bar.setAttribute("aria-label", `Evaluation ${analysis.evaluation.text}`);
    }
    this.onAnalysis(analysis);
  }
}
