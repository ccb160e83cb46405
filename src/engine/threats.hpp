#pragma once

#include <cstdint>

#include "core/board_geometry.hpp"

// What is under attack in a position. The network is told, because it would need many more neurons
// to work this out from where the pieces stand.
namespace luft::detail {

// The squares that one side attacks, by the kind of attacker.
template <class Cpu>
struct AttackedSquares {
  LUFT_INLINE AttackedSquares(const State& state, Color side) noexcept
      : by_pawns(pawn_attacks(side, state.pawns & state.of(side))) {
    const Bitboard own = state.of(side);
    const Bitboard occupied = state.occupied();
    for (Bitboard left = own & state.knights; left != 0;) {
      by_knights |= knight_attacks(pop_lowest(left));
    }
    for (Bitboard left = own & state.of(PieceType::bishop); left != 0;) {
      by_bishops |= bishop_attacks<Cpu>(pop_lowest(left), occupied);
    }
    for (Bitboard left = own & state.of(PieceType::rook); left != 0;) {
      by_rooks |= rook_attacks<Cpu>(pop_lowest(left), occupied);
    }
    for (Bitboard left = own & state.of(PieceType::queen); left != 0;) {
      by_queens |= queen_attacks<Cpu>(pop_lowest(left), occupied);
    }
    by_any = by_all_but_king() | king_attacks(state.king(side));
  }

  [[nodiscard]] LUFT_INLINE Bitboard by_all_but_king() const noexcept {
    return by_pawns | by_knights | by_bishops | by_rooks | by_queens;
  }

  // Those from which a piece that goes there would check a king on this square.
  [[nodiscard]] LUFT_INLINE Bitboard checking(int king, Bitboard occupied) const noexcept {
    return (knight_attacks(king) & by_knights) |
           (bishop_attacks<Cpu>(king, occupied) & (by_bishops | by_queens)) |
           (rook_attacks<Cpu>(king, occupied) & (by_rooks | by_queens));
  }

  Bitboard by_pawns;
  Bitboard by_knights = 0;
  Bitboard by_bishops = 0;
  Bitboard by_rooks = 0;
  Bitboard by_queens = 0;
  Bitboard by_any = 0;
};

enum class Threat : std::uint8_t {
  hanging_pawn,   // attacked, and not defended
  guarded_pawn,   // attacked and defended, but not by a pawn, so that the defender is tied down
  hanging_piece,  // the same two for a knight, bishop, rook or queen,
  guarded_piece,  // unless the next one fits
  fleeing_piece,  // attacked by something of less worth
  safe_check,     // an empty square, not defended, where a piece, not a pawn, could check
};
inline constexpr int threat_count = 6;

// No square has more than one threat.
class Threats {
 public:
  template <class Cpu = CompiledFor>
  LUFT_INLINE static Threats in(const State& state) noexcept {
    const AttackedSquares<Cpu> white{state, Color::white};
    const AttackedSquares<Cpu> black{state, Color::black};
    Threats threats;
    threats.against_black_ = threats.add(state, Color::black, black, white);
    threats.squares_ = threats.add(state, Color::white, white, black) | threats.against_black_;
    return threats;
  }

  [[nodiscard]] Bitboard squares() const noexcept { return squares_; }

  // These two are for one of `squares()`.
  [[nodiscard]] Color victim_at(int square) const noexcept {
    return static_cast<Color>(has(against_black_, square));
  }
  [[nodiscard]] Threat at(int square) const noexcept {
    // The three binary digits of the Threat.
    const Bitboard ones = guarded_ | checks_;
    const Bitboard twos = pieces_ & ~fleeing_;
    const Bitboard fours = fleeing_ | checks_;
    return static_cast<Threat>(has(ones, square) + 2 * has(twos, square) + 4 * has(fours, square));
  }

 private:
  // Gives the squares of the threats against this side.
  template <class Cpu>
  LUFT_INLINE Bitboard add(const State& state, Color side, const AttackedSquares<Cpu>& ours,
                           const AttackedSquares<Cpu>& theirs) noexcept {
    const Bitboard pieces = non_pawn_pieces(state, side);
    const Bitboard fleeing =
        pieces & (theirs.by_pawns | (state.orthogonal & (theirs.by_knights | theirs.by_bishops)) |
                  (state.of(PieceType::queen) & theirs.by_rooks));
    const Bitboard hanging_or_guarded =
        state.of(side) & ~state.kings & theirs.by_any & ~ours.by_pawns & ~fleeing;

    const Bitboard checks =
        theirs.checking(state.king(side), state.occupied()) & ~ours.by_any & ~state.occupied();

    pieces_ |= pieces;
    fleeing_ |= fleeing;
    guarded_ |= hanging_or_guarded & ours.by_any;
    checks_ |= checks;
    return fleeing | hanging_or_guarded | checks;
  }

  Bitboard squares_ = 0;
  Bitboard against_black_ = 0;
  Bitboard pieces_ = 0;
  Bitboard fleeing_ = 0;
  Bitboard guarded_ = 0;
  Bitboard checks_ = 0;
};

}  // namespace luft::detail
