#pragma once

#include <array>
#include <cstdint>
#include <luft/pgn/report.hpp>
#include <optional>

namespace luft {

/// How some games ended.
class ResultTally {
 public:
  /// Counts one more game.
  void add(PgnResult result) noexcept { ++counts_[static_cast<int>(result)]; }

  /// All of them, the unfinished ones too.
  [[nodiscard]] std::uint64_t games() const noexcept {
    return finished() + count(PgnResult::unfinished);
  }
  /// Those that were won or drawn.
  [[nodiscard]] std::uint64_t finished() const noexcept {
    return wins(Color::white) + wins(Color::black) + draws();
  }
  [[nodiscard]] std::uint64_t wins(Color side) const noexcept {
    return count(side == Color::white ? PgnResult::white_wins : PgnResult::black_wins);
  }
  [[nodiscard]] std::uint64_t draws() const noexcept { return count(PgnResult::draw); }
  /// The share of the points that `side` took, from 0 to 1. Nothing without a finished game.
  [[nodiscard]] std::optional<double> score(Color side) const noexcept {
    if (finished() == 0) return std::nullopt;
    return static_cast<double>(2 * wins(side) + draws()) / static_cast<double>(2 * finished());
  }

  friend bool operator==(const ResultTally&, const ResultTally&) = default;

 private:
  [[nodiscard]] std::uint64_t count(PgnResult result) const noexcept {
    return counts_[static_cast<int>(result)];
  }

  std::array<std::uint64_t, 4> counts_{};
};

}  // namespace luft
