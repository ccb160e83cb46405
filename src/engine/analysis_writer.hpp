#pragma once

#include <luft/engine/analysis.hpp>

#include "engine/deepening.hpp"

namespace luft::detail {

// Turns what the search holds into the public result.
struct AnalysisWriter {
  static Analysis of_search(std::span<const RootMove> best, const TreeSearch& search,
                            const SearchControl& control, const TranspositionTable& table);
  // For a position with no legal move.
  static Analysis of_ending(const Position& position);
};

}  // namespace luft::detail
