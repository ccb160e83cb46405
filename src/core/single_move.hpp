#pragma once

#include <luft/core/detail/king_safety.hpp>
#include <optional>

// The rules asked about one move at a time, on any placement. The mover is an argument, because a
// Board has no turn.
namespace luft::detail {

constexpr Square square_at(int index) noexcept { return Square::from_index_unchecked(index); }

LUFT_INLINE Bitboard attacks_of(Color color, PieceType type, int from, Bitboard occupied) noexcept {
  switch (type) {
    case PieceType::pawn: return pawn_attacks_from(color, from);
    case PieceType::knight: return knight_attacks(from);
    case PieceType::bishop: return bishop_attacks(from, occupied);
    case PieceType::rook: return rook_attacks(from, occupied);
    case PieceType::queen: return queen_attacks(from, occupied);
    default: return king_attacks(from);
  }
}

// The en passant square, if it is `us` who may use it.
LUFT_INLINE Bitboard en_passant_target(const State& state, Color us) noexcept {
  return bit(state.en_passant) & relative_rank(us, 5);
}

LUFT_INLINE Bitboard pawn_advances(Color us, int from, Bitboard occupied) noexcept {
  const Bitboard step = pawn_steps(us, bit(from), occupied);
  return step | pawn_double_steps(us, step, occupied);
}

LUFT_INLINE Bitboard pawn_captures(const State& state, Color us, int from) noexcept {
  return pawn_attacks_from(us, from) & (state.of(opposite(us)) | en_passant_target(state, us));
}

// No move lands on a piece of its own side, or on a king.
constexpr Bitboard off_limits(const State& state, Color us) noexcept {
  return state.of(us) | state.kings;
}

// Reach: where a piece could go, castling aside, if its king's safety did not matter.
LUFT_INLINE Bitboard reach(const State& state, Color us, PieceType type, int from) noexcept {
  const Bitboard squares = type == PieceType::pawn ? pawn_advances(us, from, state.occupied()) |
                                                         pawn_captures(state, us, from)
                                                   : attacks_of(us, type, from, state.occupied());
  return squares & ~off_limits(state, us);
}

constexpr bool is_promotion_piece(PieceType type) noexcept {
  return type >= PieceType::knight && type <= PieceType::queen;
}

constexpr bool promotes(Color us, PieceType type, int to) noexcept {
  return type == PieceType::pawn && has(relative_rank(us, 7), to);
}

// The move of a piece to a square that it reaches. `promotion` counts only on the last rank.
LUFT_INLINE Move move_to(const State& state, Color us, PieceType type, int from, int to,
                         PieceType promotion = PieceType::queen) noexcept {
  auto kind = static_cast<MoveKind>(type);
  if (type == PieceType::pawn) {
    kind = to - from == 2 * forward(us) ? MoveKind::double_step : MoveKind::pawn;
    if (has(en_passant_target(state, us), to)) [[unlikely]]
      kind = MoveKind::en_passant;
    if (promotes(us, type, to)) [[unlikely]] {
      kind = static_cast<MoveKind>(static_cast<int>(MoveKind::promote_knight) +
                                   static_cast<int>(promotion) - 1);
    }
  }
  return Access::move(kind, from, to);
}

// The pieces that would attack the mover's king after `move`, which is not castling.
LUFT_INLINE Bitboard threats_after(const State& state, Color us, Move move) noexcept {
  if ((state.kings & state.of(us)) == 0) return 0;
  const int to = move.to().index();
  return attackers_after(state, us, move.from().index(), to,
                         move.is_en_passant() ? to - forward(us) : to);
}

LUFT_INLINE Bitboard checkers_of(const State& state, Color us) noexcept {
  if ((state.kings & state.of(us)) == 0) return 0;
  return attackers(state, opposite(us), state.king(us), state.occupied());
}

// What stands against castling with a right that `us` still has.
struct CastlingObstacles {
  Bitboard blockers = 0;
  Bitboard attackers = 0;
  Bitboard attacked = 0;  // the squares of the king's path that they attack
};

inline CastlingObstacles castling_obstacles(const State& state, Color us,
                                            CastlingSide side) noexcept {
  const int king = state.king(us);
  const Bitboard rook = state.castling_rook(us, side);
  const CastlingPath path = castling_path(us, side, king, lowest(rook));
  CastlingObstacles obstacles{.blockers = path.must_be_empty & state.occupied()};
  for (Bitboard squares = path.must_be_safe; squares != 0;) {
    const int square = pop_lowest(squares);
    // The rook shields the king's last square no longer, once it has castled.
    const Bitboard gone = square == castled_king_square(us, side) ? rook : 0;
    const Bitboard found = attackers(state, opposite(us), square, state.occupied() & ~gone);
    obstacles.attackers |= found;
    obstacles.attacked |= found != 0 ? bit(square) : 0;
  }
  return obstacles;
}

inline std::optional<Move> legal_castling(const State& state, Color us,
                                          CastlingSide side) noexcept {
  if (state.castling_rook(us, side) == 0) return std::nullopt;
  const CastlingObstacles obstacles = castling_obstacles(state, us, side);
  if ((obstacles.blockers | obstacles.attackers) != 0) return std::nullopt;
  return Access::move(castling_kind(side), state.king(us), castled_king_square(us, side));
}

// The square that a player points at to make `move`. In Chess960 a castling king may not move at
// all, or only one step, so there it is the rook's.
inline Square gesture_target(const State& state, Color us, Move move) noexcept {
  const auto side = move.castling_side();
  return side && state.chess960 ? square_at(lowest(state.castling_rook(us, *side))) : move.to();
}

// Hands the turn over without a move. The side to move must not be in check.
LUFT_INLINE void apply_pass(State& state) noexcept {
  state.en_passant = 0;
  ++state.halfmove_clock;
  state.fullmove_number += state.turn == Color::black ? 1 : 0;
  state.turn = opposite(state.turn);
}

}  // namespace luft::detail
