#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "core/board_geometry.hpp"

// What the inputs of the model of people's moves are made of.
namespace luft::detail {

// The numbers of the inputs that are on.
using Inputs = std::vector<std::uint16_t>;

// An input for each combination of some small numbers, each below its size. Groups are laid end to
// end: each starts at the `end()` of the one before it.
template <int... Sizes>
struct InputGroup {
  int first;

  [[nodiscard]] constexpr int end() const noexcept { return first + (Sizes * ...); }

  // A number that is too large counts as the largest.
  template <class... Numbers>
  [[nodiscard]] constexpr std::uint16_t operator()(Numbers... numbers) const noexcept {
    int index = 0;
    ((index = index * Sizes + std::min(static_cast<int>(numbers), Sizes - 1)), ...);
    return static_cast<std::uint16_t>(first + index);
  }
};

// Sorts an amount into one of `size` steps, by how many of the bounds it reaches.
template <std::size_t Bounds>
struct Steps {
  static constexpr int size = Bounds + 1;
  std::array<int, Bounds> bounds;

  [[nodiscard]] constexpr int operator()(int amount) const noexcept {
    int step = 0;
    for (const int bound : bounds) step += amount >= bound ? 1 : 0;
    return step;
  }
};
template <class... Ints>
Steps(Ints...) -> Steps<sizeof...(Ints)>;

// For centipawns: an amount that is never negative, and one that may be.
inline constexpr Steps loss_steps{1, 10, 20, 35, 55, 80, 115, 160, 220, 300, 400, 550, 800, 1500};
inline constexpr Steps lead_steps{-900, -500, -300, -180, -100, -50, -20, 0,
                                  20,   50,   100,  180,  300,  500, 900};
inline constexpr int losses = decltype(loss_steps)::size;
inline constexpr int leads = decltype(lead_steps)::size;

// The square as it is to `side`, who always plays up the board.
constexpr int seen_by(Color side, int square) noexcept {
  return square ^ (side == Color::white ? 0 : 56);
}

}  // namespace luft::detail
