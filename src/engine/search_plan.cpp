#include "engine/search_plan.hpp"

#include <algorithm>
#include <limits>

#include "core/key.hpp"
#include "engine/handicap.hpp"

namespace luft::detail {
namespace {

void replay(std::span<const Move> played, SearchPlan& plan) {
  for (const Move move : played) {
    plan.earlier_keys.push_back(position_key(Access::state(plan.root)));
    plan.root.play_unchecked(move);
    if (plan.root.halfmove_clock() == 0) plan.earlier_keys.clear();
  }
}

void list_moves(const std::vector<Move>& wanted, SearchPlan& plan) {
  const State& state = Access::state(plan.root);
  std::vector<std::pair<int, Move>> by_promise;
  for (const Move move : plan.root.legal_moves()) {
    if (wanted.empty() || std::find(wanted.begin(), wanted.end(), move) != wanted.end()) {
      by_promise.emplace_back(exchange_gains(state, move, 0) ? immediate_gain(state, move) : -1,
                              move);
    }
  }
  std::stable_sort(by_promise.begin(), by_promise.end(),
                   [](const auto& a, const auto& b) { return a.first > b.first; });
  plan.moves.reserve(by_promise.size());
  for (const auto& [promise, move] : by_promise) plan.moves.push_back({.line = {move}});
}

}  // namespace

SearchPlan plan_search(const Position& start, std::span<const Move> played,
                       const SearchOptions& options) {
  SearchPlan plan{.root = start};
  replay(played, plan);
  list_moves(options.moves, plan);

  plan.goal.depth = std::min(options.depth.value_or(max_depth), max_depth);
  plan.goal.lines = options.lines;
  if (options.mate) {
    const int plies = 2 * std::min(*options.mate, max_ply / 2) - 1;
    plan.goal.sufficient_value = mate_in(plies);
    plan.goal.depth = std::min(plan.goal.depth, depth_to_see_mate(plies));
  }
  plan.node_limit = options.nodes.value_or(std::numeric_limits<std::uint64_t>::max());
  if (const auto rating = rating_in(options))
    apply_handicap(*rating, options.seed, start, played, plan);
  return plan;
}

}  // namespace luft::detail
