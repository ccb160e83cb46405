#pragma once

#include <array>
#include <luft/core/detail/bitboard.hpp>
#include <luft/core/detail/instructions.hpp>

// The squares that each kind of piece attacks. Every table is a constant that the compiler filled.
namespace luft::detail {

template <class T>
using BySquare = std::array<T, 64>;

struct Geometry {
  std::array<BySquare<Bitboard>, 2> pawn;
  BySquare<Bitboard> knight;
  BySquare<Bitboard> king;
  BySquare<Bitboard> bishop_rays;  // on an empty board
  BySquare<Bitboard> rook_rays;
  BySquare<BySquare<Bitboard>> between;  // strictly between two squares on a line, or nothing
  BySquare<BySquare<Bitboard>> line;     // edge to edge through two squares, or nothing
};
extern const Geometry geometry;

// A slider's attacks are looked up by the pieces on its `blockers`. PEXT packs those bits into an
// index; a magic multiplication hashes them into one. The library holds both kinds of table, so
// code compiled with any flags finds its own.
struct SliderTable {
  BySquare<Bitboard> blockers;
  BySquare<const Bitboard*> attacks;
};
struct MagicTable : SliderTable {
  BySquare<Bitboard> multiplier;
  BySquare<std::uint8_t> shift;
};

template <class Table>
struct Sliders {
  Table bishop;
  Table rook;
};
extern const Sliders<SliderTable> pext_tables;
extern const Sliders<MagicTable> magic_tables;

LUFT_INLINE Bitboard look_up(const MagicTable& table, int square, Bitboard occupied) noexcept {
  const Bitboard blockers = occupied & table.blockers[square];
  return table.attacks[square][blockers * table.multiplier[square] >> table.shift[square]];
}

#ifdef LUFT_X86
// The bits of `set` that are among `mask`, packed together. Only for a processor that has BMI2.
LUFT_INLINE Bitboard pext(Bitboard set, Bitboard mask) noexcept {
#ifdef __BMI2__
  return __builtin_ia32_pext_di(set, mask);
#else
  // Unlike the builtin, this can pass through inline functions that are not compiled for BMI2.
  __asm__("pext{q %2, %1, %0| %0, %1, %2}" : "=r"(set) : "r"(set), "rm"(mask));
  return set;
#endif
}

LUFT_INLINE Bitboard look_up(const SliderTable& table, int square, Bitboard occupied) noexcept {
  return table.attacks[square][pext(occupied, table.blockers[square])];
}
#endif

template <class Cpu>
LUFT_INLINE const auto& slider_tables() noexcept {
  if constexpr (Cpu::pext) {
    return pext_tables;
  } else {
    return magic_tables;
  }
}

template <class Cpu = CompiledFor>
LUFT_INLINE Bitboard bishop_attacks(int square, Bitboard occupied) noexcept {
  return look_up(slider_tables<Cpu>().bishop, square, occupied);
}
template <class Cpu = CompiledFor>
LUFT_INLINE Bitboard rook_attacks(int square, Bitboard occupied) noexcept {
  return look_up(slider_tables<Cpu>().rook, square, occupied);
}
template <class Cpu = CompiledFor>
LUFT_INLINE Bitboard queen_attacks(int square, Bitboard occupied) noexcept {
  return bishop_attacks<Cpu>(square, occupied) | rook_attacks<Cpu>(square, occupied);
}

LUFT_INLINE Bitboard pawn_attacks_from(Color color, int square) noexcept {
  return geometry.pawn[static_cast<int>(color)][square];
}
LUFT_INLINE Bitboard knight_attacks(int square) noexcept { return geometry.knight[square]; }
LUFT_INLINE Bitboard king_attacks(int square) noexcept { return geometry.king[square]; }
LUFT_INLINE Bitboard between(int a, int b) noexcept { return geometry.between[a][b]; }
LUFT_INLINE Bitboard line_through(int a, int b) noexcept { return geometry.line[a][b]; }

// Pawns move as whole sets. West is towards the a-file.
constexpr Bitboard pawn_attacks_west(Color color, Bitboard pawns) noexcept {
  return shift(pawns & ~file_a, forward(color) - 1);
}
constexpr Bitboard pawn_attacks_east(Color color, Bitboard pawns) noexcept {
  return shift(pawns & ~file_h, forward(color) + 1);
}
constexpr Bitboard pawn_attacks(Color color, Bitboard pawns) noexcept {
  return pawn_attacks_west(color, pawns) | pawn_attacks_east(color, pawns);
}
constexpr Bitboard pawn_steps(Color color, Bitboard pawns, Bitboard occupied) noexcept {
  return shift(pawns, forward(color)) & ~occupied;
}
// The second step of the pawns whose first steps are given.
constexpr Bitboard pawn_double_steps(Color color, Bitboard steps, Bitboard occupied) noexcept {
  return pawn_steps(color, steps & relative_rank(color, 2), occupied);
}

}  // namespace luft::detail
