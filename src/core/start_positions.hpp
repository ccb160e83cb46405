#pragma once

#include <luft/core/detail/state.hpp>

namespace luft::detail {

// Whether the pieces stand as in a Chess960 start other than the standard one.
bool is_shuffled_start(const State& state) noexcept;

}  // namespace luft::detail
