#pragma once

#include <benchmark/benchmark.h>

#include <vector>

#include "support/positions.hpp"

namespace luft::bench {

struct Sample {
  Position position;
  Move move;
  std::string fen;
  std::string san;
};

// Enough different positions that the branch predictor cannot learn them.
inline const std::vector<Sample>& samples() {
  static const std::vector<Sample> all = [] {
    std::vector<Sample> found;
    const auto keep = [&](const Position& position, Move move) {
      if (!position.is_chess960()) {
        found.push_back({position, move, to_fen(position), to_san(position, move)});
      }
    };
    test::play_random_games(1, 200, keep, 80);
    return found;
  }();
  return all;
}

// Times `work(sample)`, on one sample after another.
template <class Work>
void each_sample(benchmark::State& state, Work work) {
  const std::vector<Sample>& all = samples();
  while (state.KeepRunningBatch(std::ssize(all))) {
    for (const Sample& sample : all) benchmark::DoNotOptimize(work(sample));
  }
}

}  // namespace luft::bench
