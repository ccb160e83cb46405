#pragma once

#include <luft/engine/human_moves.hpp>

namespace luft::detail {

// For the trainer to go on from.
std::span<const std::int8_t> built_in_intuition() noexcept;

// `human_moves()` without its checks.
std::vector<HumanMove> predict_moves(int rating, const Position& start,
                                     std::span<const Move> played);

}  // namespace luft::detail
