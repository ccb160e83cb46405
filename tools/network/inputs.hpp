#pragma once

#include <array>

#include "engine/network.hpp"

// What a network is shown of a position. The inputs come in planes of 64, most of them sets of
// squares, and each side has its own view of them.
namespace luft::tools {

// The engine's network sees where the pieces stand, and the plainest threats.
struct EngineInputs {
  static constexpr int plane_count = detail::input_count / 64;
  static constexpr int hidden_count = detail::hidden_count;
  using Planes = std::array<detail::Bitboard, plane_count>;

  static Planes planes(const detail::State& state, Color side);
};

// The teacher also sees what players look for: mobility, pins, the pawns' structure and the
// king's shelter. That is too slow for a search, but it learns from far fewer games.
struct PatternInputs {
  static constexpr int plane_count = EngineInputs::plane_count + 41;
  static constexpr int hidden_count = 128;
  using Planes = std::array<detail::Bitboard, plane_count>;

  static Planes planes(const detail::State& state, Color side);
};

}  // namespace luft::tools
