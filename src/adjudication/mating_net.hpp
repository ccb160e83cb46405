#pragma once

#include <luft/core/position.hpp>

#include "adjudication/mobility.hpp"

namespace luft::detail {

// True if no mate by `winner` can be built from the squares that the pieces could ever reach. False
// proves nothing. `mobility` is that of `position`, and serves both colours.
bool is_mate_out_of_reach(const Position& position, const Mobility& mobility,
                          Color winner) noexcept;

}  // namespace luft::detail
