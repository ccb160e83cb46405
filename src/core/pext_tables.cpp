#include "core/slider_tables.hpp"

namespace luft::detail {
namespace {

template <const SliderLines& Lines>
struct PextIndexing {
  static constexpr SliderLines lines = Lines;

  // What the PEXT instruction computes.
  static constexpr Bitboard key(int square, Bitboard blockers) {
    const Bitboard mask = blockers_of(square, lines);
    Bitboard packed = 0;
    while (blockers != 0) packed |= bit(count(mask & (bit(pop_lowest(blockers)) - 1)));
    return packed;
  }
  static constexpr int shift(int /*square*/) { return 0; }
};

}  // namespace

constinit const Sliders<SliderTable> pext_tables{slider_table<PextIndexing<bishop_lines>>(),
                                                 slider_table<PextIndexing<rook_lines>>()};

}  // namespace luft::detail
