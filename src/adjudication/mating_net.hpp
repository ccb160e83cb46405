#pragma once

#include <luft/core/position.hpp>

namespace luft::detail {

// True if no mate by `winner` can be built from the squares that the pieces could ever reach. False
// proves nothing.
bool is_mate_out_of_reach(const Position& position, Color winner) noexcept;

}  // namespace luft::detail
