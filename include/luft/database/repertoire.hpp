#pragma once

#include <cstdint>
#include <luft/database/selection.hpp>
#include <vector>

namespace luft {

/// Where the branches of a repertoire end.
struct RepertoireOptions {
  /// A move needs so many games. Without a number, it needs one game in 40, and at least two.
  std::optional<std::uint64_t> min_games = {};
  /// The longest line, in plies.
  int depth = 12;
};

/// Moves from the standard start.
class RepertoireLine {
 public:
  [[nodiscard]] const std::vector<Move>& moves() const noexcept { return moves_; }
  /// The games in which the last of them was played, by any order of the others.
  [[nodiscard]] const ResultTally& tally() const noexcept { return tally_; }
  /// Whether it leads to a position that an earlier line has, which is the one that goes on.
  [[nodiscard]] bool transposes() const noexcept { return transposes_; }

 private:
  friend class Repertoire;

  std::vector<Move> moves_;
  ResultTally tally_;
  bool transposes_ = false;
};

/// The openings of some games as a tree: usually those of one player with one colour.
class Repertoire {
 public:
  /// The tree of `games`, with scores judged for `side`.
  static Result<Repertoire> of(GameSelection games, Color side,
                               const RepertoireOptions& options = {});

  /// The games that reach the standard start.
  [[nodiscard]] const ResultTally& tally() const noexcept { return tally_; }
  /// Each line is followed by those that continue it, the most played first.
  [[nodiscard]] const std::vector<RepertoireLine>& lines() const& noexcept { return lines_; }
  [[nodiscard]] std::vector<RepertoireLine> lines() && { return lines_; }
  /// At most `count` lines in which `side` scores less than in all the games, the worst first. Few
  /// games count for less than many, and no line continues another.
  [[nodiscard]] std::vector<RepertoireLine> weakest(std::size_t count = 5) const;

 private:
  explicit Repertoire(Color side) : side_(side) {}

  Color side_;
  ResultTally tally_;
  std::vector<RepertoireLine> lines_;
};

}  // namespace luft

template <>
struct luft::detail::Expiring<luft::Repertoire> : Repertoire {
  [[nodiscard]] std::vector<RepertoireLine> lines() const { return Repertoire::lines(); }
};
