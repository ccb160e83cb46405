#pragma once

#include <luft/database/game_summary.hpp>
#include <luft/database/tally.hpp>
#include <optional>
#include <vector>

namespace luft {

/// A move that has been played in a position.
class ExploredMove {
 public:
  [[nodiscard]] Move move() const noexcept { return move_; }
  /// How the games in which it was played ended.
  [[nodiscard]] const ResultTally& tally() const noexcept { return tally_; }
  /// The mean rating of those who played it, as far as they have one.
  [[nodiscard]] std::optional<int> average_rating() const noexcept { return average_rating_; }
  /// The latest year in which it is known to have been played.
  [[nodiscard]] std::optional<int> last_year() const noexcept { return last_year_; }

 private:
  friend class GameSelection;
  ExploredMove() = default;

  Move move_{};
  ResultTally tally_;
  std::optional<int> average_rating_;
  std::optional<int> last_year_;
};

/// The games whose mainline reaches a position, by any order of moves. Each counts once, with the
/// move that was played when it first stood there.
class Exploration {
 public:
  /// All of them, also those that end there or go on with a null move.
  [[nodiscard]] const ResultTally& tally() const noexcept { return tally_; }
  /// The most played comes first.
  [[nodiscard]] const std::vector<ExploredMove>& moves() const& noexcept { return moves_; }
  [[nodiscard]] std::vector<ExploredMove> moves() && { return moves_; }
  /// Those with the highest ratings, and among equals the latest.
  [[nodiscard]] const std::vector<GameSummary>& top_games() const& noexcept { return top_games_; }
  [[nodiscard]] std::vector<GameSummary> top_games() && { return top_games_; }

 private:
  friend class GameSelection;

  ResultTally tally_;
  std::vector<ExploredMove> moves_;
  std::vector<GameSummary> top_games_;
};

}  // namespace luft

template <>
struct luft::detail::Expiring<luft::Exploration> : Exploration {
  [[nodiscard]] std::vector<ExploredMove> moves() const { return Exploration::moves(); }
  [[nodiscard]] std::vector<GameSummary> top_games() const { return Exploration::top_games(); }
};
