#include "network/samples.hpp"

#include <cmath>

#include "engine/exchange.hpp"
#include "engine/network.hpp"

namespace luft::tools {

using namespace detail;

namespace {

// Takes what can be won, and otherwise moves at random, mostly without giving anything away.
void add_side_line(Position position, std::mt19937_64& random, std::vector<Sample>& samples) {
  constexpr int plies = 6;
  for (int ply = 0; ply < plies; ++ply) {
    const State& state = Access::state(position);
    const MoveList moves = position.legal_moves();
    if (moves.empty()) return;
    const auto* const gain = std::find_if(moves.begin(), moves.end(), [&](Move move) {
      return is_noisy(state, move) && exchange_gains(state, move, 200);
    });
    if (ply > 0 && gain == moves.end() && !position.is_check()) samples.push_back({state, 0});
    Move move = gain != moves.end() ? *gain : moves[random() % moves.size()];
    for (int tries = 0; tries < 2 && !exchange_gains(state, move, 0); ++tries) {
      move = moves[random() % moves.size()];
    }
    position.play_unchecked(move);
  }
}

}  // namespace

std::vector<Sample> samples_of(const ScoredGame& game, float lambda) {
  const std::size_t plies = game.moves.size();
  const bool white_is_next = (game.start.turn() == Color::white) == (plies % 2 == 0);
  const int half_points = white_is_next ? game.white_half_points : 2 - game.white_half_points;
  float target = static_cast<float>(half_points) / 2;
  std::vector<float> targets(plies);
  for (std::size_t ply = plies; ply-- > 0;) {
    const float logit = static_cast<float>(game.moves[ply].score) / centipawns_per_logit;
    target = (1 - lambda) / (1 + std::exp(-logit)) + lambda * (1 - target);
    targets[ply] = target;
  }

  std::vector<Sample> samples;
  samples.reserve(plies);
  Position position = game.start;
  for (std::size_t ply = 0; ply < plies; ++ply) {
    const Move move = game.moves[ply].move;
    const State& state = Access::state(position);
    if (!position.is_check() && !is_noisy(state, move)) samples.push_back({state, targets[ply]});
    position.play_unchecked(move);
  }
  return samples;
}

std::vector<Sample> side_lines_of(const ScoredGame& game, std::mt19937_64& random) {
  std::vector<Sample> samples;
  Position position = game.start;
  for (const ScoredMove& played : game.moves) {
    if (random() % 5 == 0) add_side_line(position, random, samples);
    position.play_unchecked(played.move);
  }
  return samples;
}

}  // namespace luft::tools
