#pragma once

#include "engine/search_plan.hpp"

// How a rating holds the engine back: it wants to play what people play, and searches little.
namespace luft::detail {

// Nothing for full strength. The options must have passed `check_request`.
std::optional<int> rating_in(const SearchOptions& options);

// A number between 0 and 1, which the same arguments always give again.
double chance_for(std::uint64_t seed, const Position& position, Move move) noexcept;

// Limits the plan's nodes, and ranks or biases its moves. The plan is for `start` and `played`.
void apply_handicap(int rating, std::uint64_t seed, const Position& start,
                    std::span<const Move> played, SearchPlan& plan);

}  // namespace luft::detail
