// Prints src/core/magic_numbers.hpp. The search is seeded, so the output is always the same.
#include <iomanip>
#include <iostream>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

#include "core/rays.hpp"

namespace {

using namespace luft::detail;
using Cases = std::vector<std::pair<Bitboard, Bitboard>>;  // blockers, and the attacks they leave

// Two sets of blockers may share a slot only if they leave the same attacks.
bool separates(const Cases& cases, Bitboard multiplier, int bits) {
  std::vector<Bitboard> slots(cases.size());
  for (const auto& [blockers, attacks] : cases) {
    Bitboard& slot = slots[blockers * multiplier >> (64 - bits)];
    if (slot != 0 && slot != attacks) return false;
    slot = attacks;
  }
  return true;
}

Bitboard find_multiplier(int square, const SliderLines& lines, std::mt19937_64& random) {
  const Bitboard mask = blockers_of(square, lines);
  Cases cases;
  Bitboard blockers = 0;
  do {
    cases.emplace_back(blockers, slide(square, lines, blockers));
    blockers = next_subset(blockers, mask);
  } while (blockers != 0);

  while (true) {
    Bitboard sparse = random();  // few set bits carry less, and so collide less
    sparse &= random();
    sparse &= random();
    if (separates(cases, sparse, count(mask))) return sparse;
  }
}

void print(std::string_view name, const SliderLines& lines, std::mt19937_64& random) {
  std::cout << "inline constexpr BySquare<Bitboard> " << name << "{";
  for (int square = 0; square < 64; ++square) {
    std::cout << (square % 4 == 0 ? "\n    0x" : " 0x") << std::hex << std::setfill('0')
              << std::setw(16) << find_multiplier(square, lines, random) << ',';
  }
  std::cout << "\n};\n\n";
}

}  // namespace

int main() {
  std::mt19937_64 random{64};
  std::cout << "// Written by tools/find_magics.cpp.\n#pragma once\n\n"
               "#include <luft/core/detail/attacks.hpp>\n\nnamespace luft::detail {\n\n";
  print("bishop_multipliers", bishop_lines, random);
  print("rook_multipliers", rook_lines, random);
  std::cout << "}  // namespace luft::detail\n";
}
