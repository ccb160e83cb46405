#pragma once

#include <chrono>
#include <cstdint>

namespace luft::uci {

struct BenchResult {
  std::uint64_t nodes = 0;
  std::chrono::milliseconds elapsed{};
};

// Searches a fixed set of positions. The node count is the same on every machine, and changes with
// any change to what the search does.
BenchResult run_bench(int depth);

}  // namespace luft::uci
