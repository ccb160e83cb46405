#pragma once

#include <luft/core/detail/state.hpp>

namespace luft::detail {

inline constexpr int farthest_from_mate = 255;

// A guess at how far `winner` is from giving mate when both sides work towards it, from 0 to
// `farthest_from_mate`. It only orders a search, so no verdict depends on its being right.
int distance_to_mate(const State& state, Color winner) noexcept;

}  // namespace luft::detail
