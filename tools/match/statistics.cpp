#include "match/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace luft::match {

double elo_for(double score) noexcept { return 400 * (std::log10(score) - std::log10(1 - score)); }

void Standings::add_pair(int first_game, int second_game) noexcept {
  ++games_[first_game];
  ++games_[second_game];
  ++pairs_[first_game + second_game];
}

double Standings::score() const noexcept { return (wins() + draws() / 2.0) / (2 * pair_count()); }

double Standings::variance_of_score() const noexcept {
  // One imagined pair, spread over all five outcomes, keeps a short streak from looking certain.
  double squares = 0;
  for (int half_points = 0; half_points <= 4; ++half_points) {
    squares += (pairs_[half_points] + 0.2) * std::pow(half_points / 4.0 - score(), 2);
  }
  return squares / (pair_count() + 1) / pair_count();
}

Interval Standings::score_interval() const noexcept {
  const double margin = 1.96 * std::sqrt(variance_of_score());
  return {std::max(score() - margin, 0.0), std::min(score() + margin, 1.0)};
}

double Standings::log_likelihood_ratio(double elo) const noexcept {
  const double stronger = 1 / (1 + std::pow(10, -elo / 400));
  return (std::pow(score() - 0.5, 2) - std::pow(score() - stronger, 2)) / (2 * variance_of_score());
}

std::optional<bool> Standings::is_stronger_by(double elo) const noexcept {
  const double ratio = log_likelihood_ratio(elo);
  if (std::abs(ratio) < std::log(0.95 / 0.05)) return std::nullopt;
  return ratio > 0;
}

}  // namespace luft::match
