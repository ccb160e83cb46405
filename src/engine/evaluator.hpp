#pragma once

#include <array>
#include <luft/core/detail/state.hpp>

namespace luft::detail {

// All that the search knows of evaluation. Each thread has its own, so it may keep caches; a
// network would keep its accumulators here.
class Evaluator {
 public:
  // Centipawns for the side to move, within `max_evaluation`.
  int evaluate(const State& state) noexcept;

 private:
  struct PawnEntry {
    std::array<Bitboard, 2> pawns_and_king{};
    Bitboard kings = 0;
    Bitboard passers = 0;
    std::int64_t sum = 0;
  };
  static constexpr int pawn_cache_bits = 13;

  const PawnEntry& pawn_entry(const State& state) noexcept;

  std::array<PawnEntry, 1 << pawn_cache_bits> pawn_cache_{};
};

}  // namespace luft::detail
