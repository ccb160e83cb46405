#pragma once

#include <bit>
#include <cstdint>
#include <luft/core/color.hpp>

// The generator is fast only if its layers melt into one function.
#if defined(__GNUC__)
#define LUFT_INLINE [[gnu::always_inline]] inline
#define LUFT_NOINLINE [[gnu::noinline]]
#else
#define LUFT_INLINE inline
#define LUFT_NOINLINE
#endif

namespace luft::detail {

// A set of squares, one bit each. Inside the core a square is its index, a1 = 0 to h8 = 63.
using Bitboard = std::uint64_t;

inline constexpr Bitboard all_squares = ~Bitboard{0};
inline constexpr Bitboard file_a = 0x0101010101010101;
inline constexpr Bitboard file_h = file_a << 7;
inline constexpr Bitboard rank_1 = 0xff;
inline constexpr Bitboard rank_8 = rank_1 << 56;
inline constexpr Bitboard light_squares = 0x55aa55aa55aa55aa;

constexpr Bitboard bit(int square) noexcept { return Bitboard{1} << square; }
constexpr bool has(Bitboard set, int square) noexcept { return (set >> square & 1) != 0; }
constexpr bool has_several(Bitboard set) noexcept { return (set & (set - 1)) != 0; }
constexpr int count(Bitboard set) noexcept { return std::popcount(set); }
constexpr int lowest(Bitboard set) noexcept { return std::countr_zero(set); }
constexpr int highest(Bitboard set) noexcept { return 63 - std::countl_zero(set); }

constexpr int pop_lowest(Bitboard& set) noexcept {
  const int square = lowest(set);
  set &= set - 1;
  return square;
}

constexpr Bitboard file_bits(int file) noexcept { return file_a << file; }
constexpr Bitboard rank_bits(int rank) noexcept { return rank_1 << 8 * rank; }

// The rank as `color` counts it: 0 is its back rank and 7 is where its pawns promote.
constexpr Bitboard relative_rank(Color color, int rank) noexcept {
  return rank_bits(color == Color::white ? rank : 7 - rank);
}

// What a pawn's step adds to its square.
constexpr int forward(Color color) noexcept { return color == Color::white ? 8 : -8; }

constexpr Bitboard shift(Bitboard set, int offset) noexcept {
  return offset > 0 ? set << offset : set >> -offset;
}

}  // namespace luft::detail
