#pragma once

#include <luft/core/detail/state.hpp>

// Static exchange evaluation: what a move wins once both sides have captured on its square.
namespace luft::detail {

constexpr int exchange_value(PieceType type) noexcept {
  constexpr std::array<int, 6> values{100, 325, 325, 500, 975, 0};
  return values[static_cast<int>(type)];
}

LUFT_INLINE bool is_capture(const State& state, Move move) noexcept {
  return has(state.of(opposite(state.turn)), move.to().index()) || move.is_en_passant();
}

// A capture or a new queen: the moves that keep a position from being judged as it stands.
LUFT_INLINE bool is_noisy(const State& state, Move move) noexcept {
  return is_capture(state, move) || Access::kind(move) == MoveKind::promote_queen;
}

// What a noisy move takes. An empty square reads as a pawn, which suits en passant.
LUFT_INLINE PieceType victim_of(const State& state, Move move) noexcept {
  return state.type_at(move.to().index());
}

// The material that the move gains before any reply.
LUFT_INLINE int immediate_gain(const State& state, Move move) noexcept {
  const int taken = is_capture(state, move) ? exchange_value(victim_of(state, move)) : 0;
  const auto promotion = move.promotion();
  return promotion ? taken + exchange_value(*promotion) - exchange_value(PieceType::pawn) : taken;
}

// Whether the exchange that the legal `move` starts gains at least `threshold`. Pins are ignored.
bool exchange_gains(const State& state, Move move, int threshold) noexcept;

}  // namespace luft::detail
