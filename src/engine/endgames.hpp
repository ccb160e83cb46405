#pragma once

#include <luft/core/detail/state.hpp>
#include <optional>

// What a sum of weights cannot express: how far the game has gone, and endings with their own laws.
namespace luft::detail {

inline constexpr int opening_phase = 24;
inline constexpr int full_scale = 64;

// From `opening_phase` with every piece on the board, to 0 with only pawns.
LUFT_INLINE int game_phase(const State& state) noexcept {
  const int phase = count(state.knights | state.diagonal) + 2 * count(state.orthogonal) +
                    count(state.diagonal & state.orthogonal);
  return phase < opening_phase ? phase : opening_phase;
}

LUFT_INLINE bool has_bare_king(const State& state) noexcept {
  return !has_several(state.of(Color::white)) || !has_several(state.of(Color::black));
}

// How much of an endgame advantage `leader` can expect to keep, out of `full_scale`.
int winning_scale(const State& state, Color leader) noexcept;

// White's value, if one side has a bare king and the other the pieces to force mate. It grows as
// the king is driven to where it can be mated.
std::optional<int> bare_king_value(const State& state) noexcept;

}  // namespace luft::detail
