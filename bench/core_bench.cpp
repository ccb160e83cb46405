#include "samples.hpp"

namespace luft::bench {
namespace {

void count_moves(benchmark::State& state) {
  each_sample(state, [](const Sample& sample) { return sample.position.count_legal_moves(); });
}
BENCHMARK(count_moves);

void list_moves(benchmark::State& state) {
  each_sample(state, [](const Sample& sample) { return sample.position.legal_moves(); });
}
BENCHMARK(list_moves);

void list_captures(benchmark::State& state) {
  each_sample(state, [](const Sample& sample) { return sample.position.legal_captures(); });
}
BENCHMARK(list_captures);

void visit_moves(benchmark::State& state) {
  each_sample(state, [](const Sample& sample) {
    int sum = 0;
    sample.position.for_each_legal_move([&](Move move) { sum += move.to().index(); });
    return sum;
  });
}
BENCHMARK(visit_moves);

void copy_and_play_unchecked(benchmark::State& state) {
  each_sample(state, [](const Sample& sample) {
    Position next = sample.position;
    next.play_unchecked(sample.move);
    return next;
  });
}
BENCHMARK(copy_and_play_unchecked);

void copy_and_play(benchmark::State& state) {
  each_sample(state, [](const Sample& sample) {
    Position next = sample.position;
    next.play(sample.move).value();
    return next;
  });
}
BENCHMARK(copy_and_play);

}  // namespace
}  // namespace luft::bench
