import type { Color, Game } from "../api/types";
import { debrief } from "../coach/debrief";
import { openDialog, Question } from "../dialogs/dialog";
import { NewGameDialog } from "../dialogs/new_game";
import { act, showHint } from "../game/playing";
import type { Scene } from "../game/scene";
import { address } from "../state/place";
import { capitalized, resultText } from "../words";
import { Button } from "./controls";

const humansOf = ({ players }: Game) =>
  (["white", "black"] as const).filter((color) => !players[color].computer);

/** Between friends, the page cannot know whose hand is on the button. */
function askWho(game: Game, question: string, verb: string, name: string): void {
  const answer = (color: Color) => ({
    label: `${capitalized(color)} ${verb}`,
    run: () => act(game.id, name, { color }),
  });
  openDialog(<Question title={question} answers={humansOf(game).map(answer)} />);
}

function confirm(game: Game, question: string, label: string, name: string): void {
  openDialog(<Question title={question} answers={[{ label, run: () => act(game.id, name) }]} />);
}

export function GameActions({ game }: Scene) {
  const areFriends = humansOf(game).length === 2;
  const isUnderWay = game.current > 0 && !game.outcome;
  const takeBack = () =>
    game.outcome
      ? confirm(game, "Take back the last move, and with it the result?", "Take back", "takeback")
      : act(game.id, "takeback");
  const offerDraw = () =>
    areFriends
      ? askWho(game, "Who offers a draw?", "offers", "offer-draw")
      : act(game.id, "offer-draw");
  const resign = () =>
    areFriends
      ? askWho(game, "Who resigns?", "resigns", "resign")
      : confirm(game, "Resign this game?", "Resign", "resign");
  return (
    <div class="buttons">
      <Button disabled={game.current === 0} onClick={takeBack}>
        Take back
      </Button>
      <Button disabled={game.outcome !== null} onClick={() => showHint(game)}>
        Hint
      </Button>
      <Button disabled={!isUnderWay} onClick={offerDraw}>
        Offer draw
      </Button>
      <Button disabled={!isUnderWay} onClick={resign}>
        Resign
      </Button>
    </div>
  );
}

/** The result, or a draw that is offered or can be claimed. */
export function GameCard({ game, place }: Scene) {
  const { id, outcome, draw_offer: offer, draw_claim: claim } = game;
  if (outcome) {
    return (
      <div class="card">
        <p>
          <strong class="result">{resultText(outcome.result)}</strong>
          {outcome.description}
        </p>
        {game.current > 0 && (
          <Button class="primary" onClick={() => debrief(place, id)}>
            Show my mistakes
          </Button>
        )}
        <div class="buttons">
          <a class="button" href={address({ ...place, view: "analyse" })}>
            Analyse this game
          </a>
          <Button onClick={() => openDialog(<NewGameDialog />)}>Play again</Button>
        </div>
      </div>
    );
  }
  if (offer) {
    return (
      <div class="card">
        <p>{capitalized(offer)} offers a draw.</p>
        <div class="buttons">
          <Button class="primary" onClick={() => act(id, "accept-draw")}>
            Accept
          </Button>
          <Button onClick={() => act(id, "decline-draw")}>Decline</Button>
        </div>
      </div>
    );
  }
  if (!claim || game.thinking) return null;
  return (
    <div class="card">
      <Button onClick={() => act(id, "claim-draw", claim)}>
        {claim.move ? `Claim a draw with ${claim.move}` : "Claim a draw"}
      </Button>
    </div>
  );
}
