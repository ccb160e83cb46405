#pragma once

#include <chrono>
#include <compare>
#include <cstdint>
#include <iosfwd>
#include <luft/core/move.hpp>
#include <optional>
#include <string>
#include <vector>

namespace luft {

namespace detail {
struct AnalysisWriter;
}  // namespace detail

/// How good a position is for one side. A greater score is better, and any mate beats any lead.
class Score {
 public:
  /// A level position.
  constexpr Score() noexcept = default;

  /// The lead in hundredths of a pawn. Empty if a mate was found.
  [[nodiscard]] std::optional<int> centipawns() const noexcept;
  /// In how many moves this side mates, or if negative is mated. 0 if the mate is on the board.
  [[nodiscard]] std::optional<int> mate() const noexcept;
  /// The same position, for the other side.
  [[nodiscard]] constexpr Score operator-() const noexcept { return Score{-value_}; }

  friend constexpr std::strong_ordering operator<=>(Score, Score) noexcept = default;

 private:
  friend struct detail::AnalysisWriter;
  constexpr explicit Score(int value) noexcept : value_(value) {}

  int value_ = 0;
};

/// "+0.35", "-1.20", "0.00", "#3" or "#-2".
[[nodiscard]] std::string to_string(Score score);

/// Writes `to_string(score)`.
std::ostream& operator<<(std::ostream& out, Score score);

/// A move, with the play that the engine expects after it.
class Line {
 public:
  /// Legal moves in turn, from the position that was searched. Never empty.
  [[nodiscard]] const std::vector<Move>& moves() const noexcept { return moves_; }
  /// For the side that makes the first of them.
  [[nodiscard]] Score score() const noexcept { return score_; }

 private:
  friend struct detail::AnalysisWriter;
  Line() = default;

  std::vector<Move> moves_;
  Score score_;
};

/// What a search has found.
class Analysis {
 public:
  /// The move to play. Empty only if there is no legal move.
  [[nodiscard]] std::optional<Move> best_move() const noexcept {
    if (lines_.empty()) return std::nullopt;
    return lines_.front().moves().front();
  }
  /// For the side to move: the first line's score, or that of the checkmate or stalemate.
  [[nodiscard]] Score score() const noexcept { return score_; }
  /// The lines, the best first. Each starts with a different move.
  [[nodiscard]] const std::vector<Line>& lines() const& noexcept { return lines_; }
  [[nodiscard]] std::vector<Line> lines() && { return lines_; }

  /// How many plies ahead the search looked, nominally and on its longest path.
  [[nodiscard]] int depth() const noexcept { return depth_; }
  [[nodiscard]] int selective_depth() const noexcept { return selective_depth_; }
  /// How many positions it visited.
  [[nodiscard]] std::uint64_t nodes() const noexcept { return nodes_; }
  /// How long it took.
  [[nodiscard]] std::chrono::milliseconds elapsed() const noexcept { return elapsed_; }
  /// How much of the engine's hash memory it filled, in thousandths.
  [[nodiscard]] int hash_permille() const noexcept { return hash_permille_; }

 private:
  friend struct detail::AnalysisWriter;
  Analysis() = default;

  std::vector<Line> lines_;
  Score score_;
  int depth_ = 0;
  int selective_depth_ = 0;
  int hash_permille_ = 0;
  std::uint64_t nodes_ = 0;
  std::chrono::milliseconds elapsed_{};
};

}  // namespace luft
