#pragma once

#include <luft/core/position.hpp>
#include <luft/engine/rating.hpp>
#include <span>
#include <vector>

namespace luft {

/// A move, and how likely a person is to play it.
class HumanMove {
 public:
  HumanMove(Move move, double probability) noexcept : move_(move), probability_(probability) {}

  /// A legal move.
  [[nodiscard]] Move move() const noexcept { return move_; }
  /// From 0 to 1. Those of one position add up to 1.
  [[nodiscard]] double probability() const noexcept { return probability_; }

 private:
  Move move_;
  double probability_;
};

/// What people of this rating would play after `played`: every legal move, the likeliest first. It
/// takes a few milliseconds. Give it the game's moves if you have them, since people look first at
/// what has just moved.
///
/// Fails if one of `played` is illegal, and with `invalid_argument` unless `rating` is from
/// `min_rating` to `max_human_rating`.
Result<std::vector<HumanMove>> human_moves(int rating, const Position& start,
                                           std::span<const Move> played = {});

}  // namespace luft
