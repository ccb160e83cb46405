#pragma once

#include <luft/core/position.hpp>
#include <luft/engine/rating.hpp>
#include <span>
#include <vector>

namespace luft {

/// A move, and how likely a person is to play it.
struct HumanMove {
  /// A legal move.
  Move move;
  /// From 0 to 1. Those of one position add up to 1.
  double probability;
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
