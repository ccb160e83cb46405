#include <cmath>
#include <luft/engine/chances.hpp>

namespace luft {
namespace {

// A logistic curve, in centipawns. docs/programmers/engine.md says how the two were fitted.
constexpr double lead_that_wins_half = 128;
constexpr double lead_spread = 101;

int wins_in_a_thousand(Score score) noexcept {
  const std::optional<int> lead = score.centipawns();
  if (!lead) return score > Score{} ? 1000 : 0;
  return static_cast<int>(
      std::lround(1000 / (1 + std::exp((lead_that_wins_half - *lead) / lead_spread))));
}

}  // namespace

Chances::Chances(Score score) noexcept
    : win_(wins_in_a_thousand(score)), loss_(wins_in_a_thousand(-score)) {}

}  // namespace luft
