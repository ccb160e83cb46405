#pragma once

#include <luft/core/result.hpp>
#include <luft/model/clock.hpp>
#include <luft/model/outcome.hpp>
#include <optional>
#include <vector>

namespace luft::detail {

// What a game keeps whatever its rules: the moves played and taken back, the clock, a draw offer
// and the outcome. `luft::Game` and `variants::Game` each add their own kind of position.
template <class Played, class AnyOutcome>
struct GameLog {
  GameLog(const std::optional<TimeControl>& time_control, Color first_turn);

  [[nodiscard]] Error game_over() const;
  [[nodiscard]] Played with_clock_pressed(Played played) const;
  void add(Played played);
  Result<void> undo();
  [[nodiscard]] Result<void> require_redo() const;
  Result<void> set_time_left(Color color, std::chrono::milliseconds time);

  Result<void> offer_draw(Color by, int move_number);
  Result<void> accept_draw(Color by);
  Result<void> decline_draw(Color by);
  Result<void> claim_draw(const std::vector<AnyOutcome>& claimable);
  void concede(Ending ending, Color loser, bool can_opponent_win);
  Result<void> end_as_recorded(Ending ending, std::optional<Color> winner,
                               std::optional<Color> conceded_by,
                               const std::vector<AnyOutcome>& claimable);
  void finish(AnyOutcome ended);

  std::vector<Played> history;
  std::vector<Played> undone;
  std::optional<Clock> start_clock;
  std::optional<Clock> clock;
  std::optional<AnyOutcome> outcome;
  std::optional<Color> draw_offer;
};

}  // namespace luft::detail
