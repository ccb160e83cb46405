#pragma once

#include <memory>
#include <span>
#include <vector>

#include "network/adam.hpp"
#include "network/inputs.hpp"
#include "network/samples.hpp"

namespace luft::tools {

// The squared errors in the expected score of some positions.
struct Loss {
  double sum = 0;
  std::int64_t positions = 0;

  [[nodiscard]] double mean() const { return sum / static_cast<double>(positions); }
  void operator+=(const Loss& more) {
    sum += more.sum;
    positions += more.positions;
  }
};

// A network in floating point, which learns by gradient descent with AdamW.
//
// It takes a game at a time. One position of a game differs from the last by a few inputs, and as
// in the engine only those are worked on, which makes it several times as fast.
template <class Inputs>
class Learner {
 public:
  using Layout = detail::LayoutOf<64 * Inputs::plane_count, Inputs::hidden_count>;

  // With random weights, and for so many threads to study at once.
  explicit Learner(std::uint64_t seed, int threads = 1);

  // Goes on from these weights, laid out as `weights()` is.
  void set_weights(std::span<const float> weights);

  // What it would have as each sample's target.
  [[nodiscard]] std::vector<float> opinions(std::span<const Sample> game) const;
  [[nodiscard]] Loss loss(std::span<const Sample> game) const;
  // The same, and adds the loss's gradient to that which the next step follows. Each thread
  // gives its own number, from 0.
  Loss study(std::span<const Sample> game, int thread = 0);
  void step(float rate, float weight_decay);

  [[nodiscard]] std::span<const float> weights() const { return *weights_; }

 private:
  // A row of weights is the sum of a part of its own and of parts that it shares with like rows: an
  // input with the others of its plane on its file and on its rank, and the outputs with all
  // stages. So what is learnt in one place carries over to those that few games reach.
  static constexpr int shared_rows = 2 * 8 * Inputs::plane_count + 2;
  static constexpr int part_count = Layout::size + shared_rows * Inputs::hidden_count;

  template <class Visit>
  static void for_each_shared_part(Visit visit);
  void sum_parts();

  Adam<part_count> parts_;
  struct alignas(64) Weights : std::array<float, Layout::size> {};
  std::unique_ptr<Weights> weights_ = std::make_unique<Weights>();
  std::vector<Weights> gradients_;  // one for each thread
};

using Teacher = Learner<PatternInputs>;
using Student = Learner<EngineInputs>;

// In the whole numbers that the engine reckons with.
[[nodiscard]] std::unique_ptr<detail::Network> quantised(const Student& student);
[[nodiscard]] std::vector<float> unquantised(const detail::Network& network);

}  // namespace luft::tools
