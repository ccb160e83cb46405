#pragma once

#include "engine/network.hpp"

namespace luft::detail {

// One view's hidden neurons, and the position that they were summed for.
struct Accumulator {
  alignas(64) std::array<std::int16_t, hidden_count> neurons;
  State state;
};

// All that the search knows of evaluation. Each thread has its own.
//
// A search goes from one position to a like one, so an accumulator is brought up to date by the
// few pieces that differ from the last. The search need not tell it of moves made or taken back.
class Evaluator {
 public:
  Evaluator() noexcept;

  // Centipawns for the side to move, within `max_evaluation`.
  int evaluate(const State& state) noexcept;

 private:
  // For each side, one for its plain view and one for its mirrored view.
  std::array<Accumulator, 4> accumulators_{};
};

}  // namespace luft::detail
