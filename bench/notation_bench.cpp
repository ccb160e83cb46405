#include "samples.hpp"

namespace luft::bench {
namespace {

void read_fen(benchmark::State& state) {
  each_sample(state, [](const Sample& sample) { return parse_fen(sample.fen); });
}
BENCHMARK(read_fen);

void write_fen(benchmark::State& state) {
  each_sample(state, [](const Sample& sample) { return to_fen(sample.position); });
}
BENCHMARK(write_fen);

void read_san(benchmark::State& state) {
  each_sample(state, [](const Sample& sample) { return parse_move(sample.position, sample.san); });
}
BENCHMARK(read_san);

void write_san(benchmark::State& state) {
  each_sample(state, [](const Sample& sample) { return to_san(sample.position, sample.move); });
}
BENCHMARK(write_san);

}  // namespace
}  // namespace luft::bench
