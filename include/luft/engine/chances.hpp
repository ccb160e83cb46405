#pragma once

#include <luft/engine/analysis.hpp>

namespace luft {

/// How often a side with some score goes on to win, draw and lose, in thousandths that add up to
/// 1,000. They are fitted to the built-in engine's quick games against itself, and may change
/// between releases.
class Chances {
 public:
  /// For the side that has `score`. A mate, or a win or loss from tables, is certain.
  explicit Chances(Score score) noexcept;

  [[nodiscard]] int win_permille() const noexcept { return win_; }
  [[nodiscard]] int draw_permille() const noexcept { return 1000 - win_ - loss_; }
  [[nodiscard]] int loss_permille() const noexcept { return loss_; }

 private:
  int win_;
  int loss_;
};

}  // namespace luft
