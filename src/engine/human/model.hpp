#pragma once

#include <luft/engine/human_moves.hpp>

namespace luft::detail {

// `human_moves()` without its checks.
std::vector<HumanMove> predict_moves(int rating, const Position& start,
                                     std::span<const Move> played);

}  // namespace luft::detail
