#include "coach/safety.hpp"

#include <luft/core/exchange.hpp>

#include "engine/exchange.hpp"

namespace luft::detail {
namespace {

bool threatens(const Position& position, Square attacker, Square target) noexcept {
  if (position.pieces(PieceType::king).contains(target)) return true;
  const ColoredPiece piece = *position.piece_at(attacker);
  if (piece.type() == PieceType::king) return defenders(position, target, attacker).empty();
  // Not a Position, since the side that is given the move may be giving check.
  State state = Access::state(position);
  state.turn = piece.color();
  const Move capture =
      Access::move(static_cast<MoveKind>(piece.type()), attacker.index(), target.index());
  return exchange_gains(state, capture, exchange_value(PieceType::pawn));
}

}  // namespace

int worth(PieceType type) noexcept {
  constexpr PieceValues values;
  return type == PieceType::king ? 1000 : values[type] / values.pawn;
}

int worth_taken(const Step& step) noexcept { return step.captured() ? worth(*step.captured()) : 0; }

SquareSet defenders(const Position& position, Square square, Square taker) noexcept {
  return position.attackers(square, position.piece_at(square)->color(),
                            position.pieces() - SquareSet{taker});
}

SquareSet threatened_by(const Position& position, Square square) noexcept {
  const Color enemy = opposite(position.piece_at(square)->color());
  SquareSet targets;
  for (const Square target : position.attacks_from(square) & position.pieces(enemy)) {
    if (threatens(position, square, target)) targets.insert(target);
  }
  return targets;
}

SquareSet threats_to(const Position& position, Square square) noexcept {
  SquareSet attackers;
  for (const Square attacker :
       position.attackers(square, opposite(position.piece_at(square)->color()))) {
    if (threatens(position, attacker, square)) attackers.insert(attacker);
  }
  return attackers;
}

}  // namespace luft::detail
