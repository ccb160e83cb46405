#pragma once

#include <luft/core/position.hpp>
#include <vector>

namespace luft::test {

inline bool is_mating_line(Position position, const std::vector<Move>& line, Color winner) {
  for (const Move move : line) {
    if (!position.play(move)) return false;
  }
  return position.is_checkmate() && position.turn() != winner;
}

}  // namespace luft::test
