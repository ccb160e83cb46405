#pragma once

#include <luft/core/position.hpp>

namespace luft::detail {

// `is_plainly_dead()`, for a caller that has counted the legal moves already.
bool is_plainly_dead(const Position& position, std::size_t legal_moves) noexcept;

}  // namespace luft::detail
