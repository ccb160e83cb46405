#pragma once

#include <luft/core/detail/state.hpp>
#include <optional>

// Endings with laws of their own, which quick games are too short-sighted to teach the network.
namespace luft::detail {

LUFT_INLINE bool has_bare_king(const State& state) noexcept {
  return !has_several(state.of(Color::white)) || !has_several(state.of(Color::black));
}

// Whether theory says that `leader` can hardly win: with the wrong bishop for a rook's pawn, or
// with no pawn and too little else.
bool is_drawn_ending(const State& state, Color leader) noexcept;

// Whether `leader` has a pawn that a minor piece can escort home against a bare king. Only a rook's
// pawn leaves any doubt, unless there is a bishop of its corner's colour.
bool can_escort_pawn(const State& state, Color leader) noexcept;

// White's value, if one side has a bare king and the other the pieces to force mate. It grows as
// the king is driven to where it can be mated.
std::optional<int> bare_king_value(const State& state) noexcept;

}  // namespace luft::detail
