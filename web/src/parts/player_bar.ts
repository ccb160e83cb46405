import type { Color } from "../api/types";
import { colorOf, kindOf, opposite, pieceImage, piecesOf } from "../board/pieces";
import { capitalized, el, fill } from "../dom";
import type { GameLink } from "../game/link";
import type { Tree } from "../game/tree";

function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const padded = (value: number) => String(value).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const large = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes % 60)}`;
  return `${large}:${padded(seconds % 60)}${seconds < 10 ? `.${Math.floor((milliseconds % 1000) / 100)}` : ""}`;
}

/** A player's name, captures and clock. The clock only counts down from the server's last word. */
export class PlayerBar {
  readonly element: HTMLElement;
  private readonly name = el("span", { class: "name" });
  private readonly captures = el("span", { class: "captures", role: "img" });
  private readonly clock = el("span", { class: "clock", role: "timer" });
  private color: Color = "white";

  constructor(
    place: "near" | "far",
    private readonly link: GameLink,
    signal: AbortSignal,
  ) {
    this.element = el("div", { class: `player ${place}` }, this.name, this.captures, this.clock);
    const timer = setInterval(() => this.drawClock(), 100);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  draw(color: Color, tree: Tree, selected: number): void {
    const { game } = tree;
    this.color = color;
    this.name.textContent = game.players[color].name;
    this.element.dataset.color = color;
    this.element.classList.toggle("to-move", !game.outcome && tree.at(selected).turn === color);
    this.clock.setAttribute("aria-label", `${capitalized(color)}'s clock`);

    const order = piecesOf(opposite(color));
    const taken = tree
      .pathTo(selected)
      .flatMap((node) => tree.at(node).captured ?? [])
      .filter((piece) => colorOf(piece) !== color)
      .sort((a, b) => order.indexOf(a) - order.indexOf(b));
    const lead = tree.at(selected).material * (color === "white" ? 1 : -1);
    fill(
      this.captures,
      taken.length > 0 && el("span", { class: "taken" }, ...taken.map(pieceImage)),
      lead > 0 && `+${lead}`,
    );
    this.captures.setAttribute(
      "aria-label",
      `Captured: ${taken.map(kindOf).join(", ") || "nothing"}${lead > 0 ? `; ${lead} ahead` : ""}`,
    );
    this.drawClock();
  }

  private drawClock(): void {
    const { clock } = this.link.game;
    this.clock.hidden = clock === null;
    if (!clock) return;
    const isRunning = clock.running === this.color;
    const spent = isRunning
      ? Math.max(0, performance.now() - this.link.receivedAt - clock.delay)
      : 0;
    const left = Math.max(0, clock[this.color] - spent);
    if (this.clock.textContent !== clockText(left)) this.clock.textContent = clockText(left);
    this.clock.classList.toggle("running", isRunning);
    this.clock.classList.toggle("low", left < 10_000);
  }
}
