#pragma once

#include <array>
#include <optional>

namespace luft::match {

// The difference in rating at which `score`, from 0 to 1, is expected. Infinite at either end.
double elo_for(double score) noexcept;

struct Interval {
  double low;
  double high;
};

// The first engine's results. The two games of an opening are not independent, so the pair is the
// unit of every statistic.
class Standings {
 public:
  // Each result is in half points.
  void add_pair(int first_game, int second_game) noexcept;

  [[nodiscard]] int wins() const noexcept { return games_[2]; }
  [[nodiscard]] int draws() const noexcept { return games_[1]; }
  [[nodiscard]] int losses() const noexcept { return games_[0]; }
  // From 0 to 1. These need at least one pair.
  [[nodiscard]] double score() const noexcept;
  [[nodiscard]] Interval score_interval() const noexcept;  // at 95%

  // How much likelier the results are if the first engine is `elo` stronger than if it is equal, as
  // a natural logarithm, by the normal approximation.
  [[nodiscard]] double log_likelihood_ratio(double elo) const noexcept;
  // The sequential probability ratio test, with both errors at 5%: whether it is `elo` stronger
  // rather than equal. Empty while more games are needed.
  [[nodiscard]] std::optional<bool> is_stronger_by(double elo) const noexcept;

 private:
  [[nodiscard]] int pair_count() const noexcept { return (wins() + draws() + losses()) / 2; }
  [[nodiscard]] double variance_of_score() const noexcept;

  std::array<int, 3> games_{};
  std::array<int, 5> pairs_{};
};

}  // namespace luft::match
