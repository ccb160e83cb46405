#pragma once

#include <luft/engine/search_options.hpp>
#include <span>
#include <vector>

#include "engine/deepening.hpp"

namespace luft::detail {

// A caller's request, checked and put in the search's own terms.
struct SearchPlan {
  Position root;
  std::vector<std::uint64_t> earlier_keys;  // of the positions that can still recur
  std::vector<RootMove> moves;
  DeepeningGoal goal;
  std::uint64_t node_limit = 0;
};

Result<SearchPlan> plan_search(const Position& start, std::span<const Move> played,
                               const SearchOptions& options);

// An `invalid_argument` error that names `what`, unless `value` is in the range.
Result<void> require_range(std::string_view what, int value, int least, int most);

}  // namespace luft::detail
