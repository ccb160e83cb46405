import type { Game } from "../api/types";
import { button, capitalized, el, fill } from "../dom";
import { address } from "../router";
import { confirmThen } from "./dialog";
import { openNewGameDialog } from "./new_game_dialog";

/** The buttons of a game in play, and the card for a draw offer or the result. */
export class GameActions {
  readonly card = el("div", { class: "card" });
  readonly element: HTMLElement;
  private readonly takeBack = button("Take back", () => {
    const takeBack = () => this.run("takeback");
    if (!this.isOver) return takeBack();
    confirmThen("Take back the last move, and with it the result?", "Take back", takeBack);
  });
  private isOver = false;
  private readonly hint: HTMLButtonElement;
  private readonly offer = button("Offer draw", () => this.run("offer-draw"));
  private readonly resign = button("Resign", () =>
    confirmThen("Resign this game?", "Resign", () => this.run("resign")),
  );

  constructor(
    private readonly run: (command: string, details?: object) => unknown,
    showHint: () => unknown,
  ) {
    this.hint = button("Hint", showHint);
    this.element = el(
      "div",
      { class: "buttons" },
      this.takeBack,
      this.hint,
      this.offer,
      this.resign,
    );
  }

  draw(game: Game): void {
    const { outcome, draw_offer: offer, draw_claim: claim } = game;
    this.isOver = outcome !== null;
    this.takeBack.disabled = game.current === 0;
    this.hint.disabled = this.offer.disabled = this.resign.disabled = outcome !== null;
    if (outcome) {
      this.showCard(
        [
          el("strong", { class: "result" }, outcome.result.replaceAll("1/2", "½")),
          outcome.description,
        ],
        el(
          "a",
          { class: "button primary", href: address("analyse", game.id) },
          "Analyse this game",
        ),
        button("Play again", () => openNewGameDialog()),
      );
    } else if (offer) {
      this.showCard(
        [`${capitalized(offer)} offers a draw.`],
        button("Accept", () => this.run("accept-draw"), { class: "primary" }),
        button("Decline", () => this.run("decline-draw")),
      );
    } else if (claim && !game.thinking) {
      const label = claim.move ? `Claim a draw with ${claim.move}` : "Claim a draw";
      this.showCard(
        [],
        button(label, () => this.run("claim-draw", claim)),
      );
    } else {
      fill(this.card);
    }
  }

  private showCard(words: (Node | string)[], ...buttons: HTMLElement[]): void {
    fill(
      this.card,
      words.length > 0 && el("p", {}, ...words),
      el("div", { class: "buttons" }, ...buttons),
    );
  }
}
