#pragma once

#include "core/board_geometry.hpp"

// One step of a piece from each square of a set at once.
namespace luft::detail {

constexpr Bitboard above_and_below(Bitboard set, int ranks = 1) noexcept {
  return set << 8 * ranks | set >> 8 * ranks;
}
constexpr Bitboard diagonal_steps(Bitboard set) noexcept { return above_and_below(beside(set)); }
constexpr Bitboard orthogonal_steps(Bitboard set) noexcept {
  return above_and_below(set) | beside(set);
}
constexpr Bitboard king_steps(Bitboard set) noexcept {
  return diagonal_steps(set) | orthogonal_steps(set);
}
constexpr Bitboard knight_steps(Bitboard set) noexcept {
  const Bitboard two_files_away =
      (set & ~(file_bits(0) | file_bits(1))) >> 2 | (set & ~(file_bits(6) | file_bits(7))) << 2;
  return above_and_below(beside(set), 2) | above_and_below(two_files_away);
}

// Not for pawns.
constexpr Bitboard steps_of(PieceType type, Bitboard set) noexcept {
  switch (type) {
    case PieceType::knight: return knight_steps(set);
    case PieceType::bishop: return diagonal_steps(set);
    case PieceType::rook: return orthogonal_steps(set);
    default: return king_steps(set);
  }
}

// `start`, and all that repeated steps lead to from there without leaving `open`.
template <class Step>
constexpr Bitboard flood(Bitboard start, Bitboard open, Step step) noexcept {
  for (Bitboard fresh = start; fresh != 0; start |= fresh) fresh = step(fresh) & open & ~start;
  return start;
}

}  // namespace luft::detail
