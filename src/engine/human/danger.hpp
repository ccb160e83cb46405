#pragma once

#include <luft/core/detail/king_safety.hpp>

#include "engine/exchange.hpp"

// Which pieces are attacked, as a person sees it: with no regard for pins.
namespace luft::detail {

inline constexpr int no_piece = 6;

LUFT_INLINE Bitboard attackers_of(const State& state, Color by, int square) noexcept {
  return attackers(state, by, square, state.occupied());
}

// The type of the least valuable of `pieces`, or `no_piece`.
LUFT_INLINE int cheapest_type(const State& state, Bitboard pieces) noexcept {
  int type = no_piece;
  while (pieces != 0) type = std::min(type, static_cast<int>(state.type_at(pop_lowest(pieces))));
  return type;
}

// Those of the side's pieces that are attacked, and either undefended or worth more than an
// attacker.
inline Bitboard en_prise(const Position& position, Color side) noexcept {
  const State& state = Access::state(position);
  Bitboard found = 0;
  Bitboard attacked = position.attacked_by(opposite(side)).bits() & state.of(side) & ~state.kings;
  while (attacked != 0) {
    const int square = pop_lowest(attacked);
    const auto taker =
        static_cast<PieceType>(cheapest_type(state, attackers_of(state, opposite(side), square)));
    const bool is_cheaper =
        taker != PieceType::king && exchange_value(taker) < exchange_value(state.type_at(square));
    if (is_cheaper || attackers_of(state, side, square) == 0) found |= bit(square);
  }
  return found;
}

}  // namespace luft::detail
