#pragma once

#include <luft/core/detail/state.hpp>
#include <random>
#include <vector>

#include "network/scored_game.hpp"

namespace luft::tools {

// A quiet position, and what the network should say of it.
struct Sample {
  detail::State state;
  float target;  // from 0 for a loss to 1 for a win, for the mover
};

// A position's target is its own search's score, blended with the next position's target, and so on
// to the game's result: the lambda-return of temporal-difference learning. `lambda` is the weight
// of the future, so 0 trusts the search alone, and 1 the result alone.
//
// Positions in check or before a capture are left out, since the search never stops at one.
std::vector<Sample> samples_of(const ScoredGame& game, float lambda);

// Quiet positions a few random moves away from the game's, like those that a search passes through.
// They are new each time, and have no targets yet.
std::vector<Sample> side_lines_of(const ScoredGame& game, std::mt19937_64& random);

}  // namespace luft::tools
