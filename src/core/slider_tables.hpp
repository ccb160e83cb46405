#pragma once

#include <array>
#include <cstddef>
#include <luft/core/detail/attacks.hpp>
#include <utility>

#include "core/rays.hpp"

// Builds a slider's attack tables at compile time, for either way of indexing them.
//
// An `Indexing` has two functions. `key(square, blockers)` must be additive: the key of two
// disjoint sets is the sum of their keys. `shift(square)` takes a key down to an index.
namespace luft::detail {

struct LineCase {
  Bitboard key = 0;
  Bitboard attacks = 0;
};

// A slider's two lines are independent. Walking each alone and pairing the results keeps the work
// within every compiler's default limit on constant evaluation.
template <class Indexing, int Square, int Line>
constexpr auto cases_on_line() {
  constexpr Direction line = Indexing::lines[Line];
  constexpr Bitboard mask = blockers_on(Square, line);
  std::array<LineCase, std::size_t{1} << count(mask)> cases{};
  Bitboard blockers = 0;
  for (LineCase& entry : cases) {
    entry = {Indexing::key(Square, blockers), both_ways(Square, line, blockers)};
    blockers = next_subset(blockers, mask);
  }
  return cases;
}

template <class Indexing, int Square>
inline constexpr auto attacks_from = [] {
  constexpr int shift = Indexing::shift(Square);
  const auto first_line = cases_on_line<Indexing, Square, 0>();
  const auto second_line = cases_on_line<Indexing, Square, 1>();
  std::array<Bitboard, std::size_t{1} << count(blockers_of(Square, Indexing::lines))> table{};
  Bitboard* const slots = table.data();
  for (const LineCase first : first_line) {
    for (const LineCase second : second_line) {
      slots[(first.key + second.key) >> shift] = first.attacks | second.attacks;
    }
  }
  return table;
}();

template <class Indexing>
constexpr SliderTable slider_table() {
  return []<int... Squares>(std::integer_sequence<int, Squares...>) {
    return SliderTable{{blockers_of(Squares, Indexing::lines)...},
                       {attacks_from<Indexing, Squares>.data()...}};
  }
  (std::make_integer_sequence<int, 64>{});
}

}  // namespace luft::detail
