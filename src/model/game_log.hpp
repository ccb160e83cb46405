// The part of a game that standard chess and the variants share.
#pragma once

#include <luft/model/detail/game_log.hpp>

#include "core/text.hpp"

namespace luft::detail {

inline Error no_claim() {
  return {ErrorCode::invalid_claim,
          "There is no draw to claim: that needs the same position three times, or 50 moves by "
          "each side without a capture or a pawn move."};
}

template <class Played, class AnyOutcome>
GameLog<Played, AnyOutcome>::GameLog(const std::optional<TimeControl>& time_control,
                                     Color first_turn) {
  if (time_control) clock = start_clock.emplace(*time_control, first_turn);
}

template <class Played, class AnyOutcome>
Error GameLog<Played, AnyOutcome>::game_over() const {
  return {ErrorCode::game_over, "The game is over. " + outcome->description()};
}

template <class Played, class AnyOutcome>
Played GameLog<Played, AnyOutcome>::with_clock_pressed(Played played) const {
  played.clock_after_ = clock;
  if (played.clock_after_) played.clock_after_->press();
  return played;
}

template <class Played, class AnyOutcome>
void GameLog<Played, AnyOutcome>::add(Played played) {
  // To move is to decline the opponent's offer.
  if (draw_offer != played.position_before().turn()) draw_offer.reset();
  clock = played.clock_after_;
  history.push_back(std::move(played));
}

template <class Played, class AnyOutcome>
Result<void> GameLog<Played, AnyOutcome>::undo() {
  if (history.empty()) return Error{ErrorCode::nothing_to_undo, "There is no move to take back."};
  undone.push_back(std::move(history.back()));
  history.pop_back();
  clock = history.empty() ? start_clock : history.back().clock_after_;
  outcome.reset();
  draw_offer.reset();
  return {};
}

template <class Played, class AnyOutcome>
Result<void> GameLog<Played, AnyOutcome>::require_redo() const {
  if (undone.empty()) return Error{ErrorCode::nothing_to_redo, "There is no move to play again."};
  return outcome ? game_over() : Result<void>{};
}

template <class Played, class AnyOutcome>
Result<void> GameLog<Played, AnyOutcome>::set_time_left(Color color,
                                                        std::chrono::milliseconds time) {
  if (!clock) return Error{ErrorCode::invalid_argument, "This game has no clock."};
  if (time.count() <= 0) return Error{ErrorCode::invalid_argument, "The time must be above zero."};
  clock->set_time_left(color, time);
  // It counts as the time after that player's last move, so that undo keeps it.
  for (auto played = history.rbegin(); played != history.rend(); ++played) {
    played->clock_after_->set_time_left(color, time);
    if (played->position_before().turn() == color) return {};
  }
  start_clock->set_time_left(color, time);
  return {};
}

template <class Played, class AnyOutcome>
Result<void> GameLog<Played, AnyOutcome>::offer_draw(Color by, int move_number) {
  if (outcome) return game_over();
  if (move_number < 2) {
    return Error{ErrorCode::draw_too_early, "A draw can be agreed only once each side has moved."};
  }
  if (draw_offer == opposite(by)) return accept_draw(by);
  draw_offer = by;
  return {};
}

template <class Played, class AnyOutcome>
Result<void> GameLog<Played, AnyOutcome>::accept_draw(Color by) {
  Result<void> answered = decline_draw(by);
  if (answered) finish({Ending::agreement, std::nullopt});
  return answered;
}

template <class Played, class AnyOutcome>
Result<void> GameLog<Played, AnyOutcome>::decline_draw(Color by) {
  if (outcome) return game_over();
  if (draw_offer != opposite(by)) {
    return Error{ErrorCode::no_draw_offer,
                 concat(side_name(opposite(by)), " has not offered a draw.")};
  }
  draw_offer.reset();
  return {};
}

template <class Played, class AnyOutcome>
Result<void> GameLog<Played, AnyOutcome>::claim_draw(const std::vector<AnyOutcome>& claimable) {
  if (outcome) return game_over();
  if (claimable.empty()) return no_claim();
  finish(claimable.front());
  return {};
}

template <class Played, class AnyOutcome>
void GameLog<Played, AnyOutcome>::concede(Ending ending, Color loser, bool can_opponent_win) {
  finish({ending, loser, can_opponent_win ? std::optional{opposite(loser)} : std::nullopt});
}

template <class Played, class AnyOutcome>
Result<void> GameLog<Played, AnyOutcome>::end_as_recorded(
    Ending ending, std::optional<Color> winner, std::optional<Color> conceded_by,
    const std::vector<AnyOutcome>& claimable) {
  if (outcome) return game_over();
  const auto at_odds_with = [&](std::string_view fact) {
    return Error{ErrorCode::invalid_argument,
                 concat("The ending \"", ending, "\" is at odds with ", fact, '.')};
  };
  const bool is_conceded = ending == Ending::resignation || ending == Ending::timeout;
  const bool is_draw = ending > Ending::checkmate && ending <= Ending::agreement;
  if (conceded_by && (!is_conceded || conceded_by == winner)) return at_odds_with("who conceded");
  if (winner && is_draw) return at_odds_with("a win");
  if (ending >= Ending::agreement && ending <= Ending::unspecified) {
    const std::optional<Color> loser = winner ? opposite(*winner) : conceded_by;
    if (ending == Ending::timeout && clock && loser == clock->turn()) {
      clock->spend(std::chrono::milliseconds::max());
    }
    finish({ending, loser, winner});
    return {};
  }
  for (const AnyOutcome& draw : claimable) {
    if (draw.ending() == ending) return claim_draw({draw});
  }
  return at_odds_with("the board");
}

template <class Played, class AnyOutcome>
void GameLog<Played, AnyOutcome>::finish(AnyOutcome ended) {
  outcome = std::move(ended);
  draw_offer.reset();
}

}  // namespace luft::detail
