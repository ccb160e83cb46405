#include "engine/exchange.hpp"

#include <luft/core/detail/king_safety.hpp>

namespace luft::detail {
namespace {

int cheapest(const State& state, Bitboard pieces) noexcept {
  for (const Bitboard kind : {state.pawns, state.knights, state.diagonal & ~state.orthogonal,
                              state.orthogonal & ~state.diagonal, state.diagonal}) {
    if ((pieces & kind) != 0) return lowest(pieces & kind);
  }
  return lowest(pieces);
}

}  // namespace

bool exchange_gains(const State& state, Move move, int threshold) noexcept {
  if (move.is_castling()) return threshold <= 0;
  // How far the side that captured last is above what it needs.
  int surplus = immediate_gain(state, move) - threshold;
  if (surplus < 0) return false;

  const int square = move.to().index();
  int at_stake = exchange_value(landing_type(Access::kind(move)));
  Bitboard occupied = state.occupied() & ~bit(move.from().index()) & ~bit(square);
  if (move.is_en_passant()) occupied &= ~bit(square - forward(state.turn));

  Color last = state.turn;
  while (at_stake > surplus) {
    const Bitboard takers = attackers(state, opposite(last), square, occupied) & occupied;
    if (takers == 0) break;
    const int taker = cheapest(state, takers);
    occupied &= ~bit(taker);
    if (has(state.kings, taker) && (attackers(state, last, square, occupied) & occupied) != 0)
      break;
    surplus = at_stake - surplus - 1;
    at_stake = exchange_value(state.type_at(taker));
    last = opposite(last);
  }
  return last == state.turn;
}

}  // namespace luft::detail
