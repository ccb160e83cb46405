#pragma once

#include <luft/core/result.hpp>
#include <optional>

#include "core/single_move.hpp"

namespace luft::detail {

// What the text of a move says, before any position is consulted.
struct MovePattern {
  std::optional<PieceType> piece;  // empty for coordinates, which name one origin and any piece
  Bitboard origins = all_squares;
  int to = 0;
  std::optional<PieceType> promotion;
};

// The pieces of a type that reach `to`, found backwards from there.
LUFT_INLINE Bitboard pieces_reaching(const State& state, Color us, PieceType type,
                                     int to) noexcept {
  const Bitboard pieces = state.of(us) & state.of(type);
  if (has(off_limits(state, us), to)) return 0;
  if (type != PieceType::pawn) return pieces & attacks_of(us, type, to, state.occupied());

  const Color them = opposite(us);
  if (has(state.of(them) | en_passant_target(state, us), to)) {
    return pieces & pawn_attacks_from(them, to);
  }
  const Bitboard behind = shift(bit(to), forward(them));
  return pieces &
         (behind | shift(behind & relative_rank(us, 2) & ~state.occupied(), forward(them)));
}

// Those of `pieces`, which all reach `to`, that may legally go there.
LUFT_INLINE Bitboard legal_origins(const State& state, Color us, PieceType type, Bitboard pieces,
                                   int to) noexcept {
  Bitboard legal = 0;
  while (pieces != 0) {
    const int from = pop_lowest(pieces);
    if (threats_after(state, us, move_to(state, us, type, from, to)) == 0) legal |= bit(from);
  }
  return legal;
}

// The one legal move that fits, or why there is none or more than one.
Result<Move> resolve(const State& state, const MovePattern& pattern);

}  // namespace luft::detail
