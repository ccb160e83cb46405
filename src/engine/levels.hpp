#pragma once

#include <cstdint>
#include <luft/core/position.hpp>
#include <optional>

// How a level holds the engine back: it sees less, and misjudges each move by a bounded amount.
namespace luft::detail {

struct Handicap {
  std::uint64_t nodes;  // one ply and its captures are searched in any case
  int noise;  // the most by which one move is favoured over another by chance, in centipawns
};

// `level` is from 1 to 10.
Handicap handicap_for(int level, const Position& position) noexcept;

// What to add to the value of `move`. The same arguments always give the same answer.
int move_bias(const Handicap& handicap, std::uint64_t seed, const Position& position, Move move,
              std::optional<Move> last_move) noexcept;

}  // namespace luft::detail
