#pragma once

#include <functional>
#include <vector>

#include "engine/tree_search.hpp"

namespace luft::detail {

struct RootMove {
  std::vector<Move> line;  // starts with the move
  // Added to its value when moves are compared. This is how a high rating errs.
  int bias = 0;
  int value = -infinite_value;  // with the bias; known only for the best moves
  int depth = 0;                // at which `value` was found
  std::uint64_t nodes = 0;
  // From tables, or from the liking of a rating. A move is compared only with those of its rank,
  // after all of a higher one.
  int rank = 0;
  int known_value = no_value;

  [[nodiscard]] int true_value() const noexcept {
    // The search can only add to what tables know by finding the mate.
    const bool is_known_mate = is_mate(value) && value * known_value > 0;
    if (known_value != no_value && !is_known_mate) return known_value;
    return is_decisive(value) ? value : value - bias;
  }
};

// Reductions can hide a mate for some depths beyond its length, but seldom for this many.
constexpr int depth_to_see_mate(int plies) noexcept { return 2 * plies + 14; }

struct DeepeningGoal {
  int depth = max_depth;
  int lines = 1;
  int sufficient_value = infinite_value;
};

// Iterative deepening: searches the root moves one ply deeper each time, the best first.
class Deepening {
 public:
  using RootMoveCallback = decltype(SearchOptions::on_root_move);

  // `search` must have been started, and `moves` must be sorted by rank and not empty.
  Deepening(TreeSearch& search, std::vector<RootMove> moves, const DeepeningGoal& goal);

  // Runs until the goal is met, the search is stopped, or `after_depth` returns false.
  void run(const std::function<bool(const Confidence&)>& after_depth,
           RootMoveCallback on_root_move = {});

  // As many as the goal asks for, the best first.
  [[nodiscard]] std::span<const RootMove> best() const noexcept { return best_; }

 private:
  void search_line(std::size_t first, int depth);
  int search_moves(std::size_t first, int depth, int plies_spared, int alpha, int beta);
  void keep_partial_depth(int depth);
  [[nodiscard]] bool is_goal_met(int depth) const noexcept;

  TreeSearch& search_;
  const DeepeningGoal goal_;
  std::vector<RootMove> moves_;
  std::vector<RootMove> best_;
  RootMoveCallback on_root_move_;
};

}  // namespace luft::detail
