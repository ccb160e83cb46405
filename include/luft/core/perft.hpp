#pragma once

#include <cstdint>
#include <luft/core/position.hpp>

namespace luft {

/// How many different sequences of `depth` legal moves start at `position`; 1 for a depth of 0 or
/// less. Every position before the last ply is made, and nothing is cached.
[[nodiscard]] std::uint64_t perft(const Position& position, int depth) noexcept;

}  // namespace luft
