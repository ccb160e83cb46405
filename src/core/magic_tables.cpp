#include "core/magic_numbers.hpp"
#include "core/slider_tables.hpp"

namespace luft::detail {
namespace {

template <const SliderLines& Lines, const BySquare<Bitboard>& Multipliers>
struct MagicIndexing {
  static constexpr SliderLines lines = Lines;

  static constexpr Bitboard key(int square, Bitboard blockers) {
    return blockers * Multipliers[square];
  }
  static constexpr int shift(int square) { return 64 - count(blockers_of(square, lines)); }
};

template <const SliderLines& Lines, const BySquare<Bitboard>& Multipliers>
constexpr MagicTable magic_table() {
  using Indexing = MagicIndexing<Lines, Multipliers>;
  MagicTable table{slider_table<Indexing>(), Multipliers, {}};
  for (int square = 0; square < 64; ++square) {
    table.shift[square] = static_cast<std::uint8_t>(Indexing::shift(square));
  }
  return table;
}

}  // namespace

constinit const Sliders<MagicTable> magic_tables{magic_table<bishop_lines, bishop_multipliers>(),
                                                 magic_table<rook_lines, rook_multipliers>()};

}  // namespace luft::detail
