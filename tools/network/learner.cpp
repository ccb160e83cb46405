#include "network/learner.hpp"

#include <cmath>
#include <numeric>

namespace luft::tools {

using namespace detail;

namespace {

template <int Size>
void add_row(float* __restrict sums, const float* __restrict row) {
  for (int index = 0; index < Size; ++index) sums[index] += row[index];
}

float unit_of(int weight) {
  if (weight < NetworkLayout::output_weights(0, 0)) return hidden_unit;
  return weight < NetworkLayout::output_biases ? output_unit : centipawns_per_logit;
}

float clipped(float neuron) { return std::min(std::max(neuron, 0.0F), 1.0F); }

// One side's hidden neurons, through a game.
//
// An input's gradient is the sum of the neurons' slopes over the positions in which it is on. So
// the slopes are kept as a running total, which an input gives up when it comes on and gets back,
// grown, when it goes off.
template <class Inputs>
class View {
 public:
  // With no `gradient`, nothing is learnt.
  View(Color side, const float* weights, float* gradient)
      : side_(side), weights_(weights), gradient_(gradient) {
    turn<+1>(Layout::hidden_biases);
  }

  // Gives its part of the value.
  float show(const State& state) {
    change_to(Inputs::planes(state, side_));
    first_output_ = Layout::output_weights(bucket_of(state), side_ != state.turn);
    const float* const outputs = weights_ + first_output_;
    float sum = 0;
    for (int index = 0; index < size; ++index) {
      sum += clipped(neurons_[index]) * clipped(neurons_[index]) * outputs[index];
    }
    return sum;
  }

  // `slope` is the derivative of the loss by the value.
  void learn(float slope) {
    const float* __restrict const outputs = weights_ + first_output_;
    float* __restrict const output_gradient = gradient_ + first_output_;
    for (int index = 0; index < size; ++index) {
      const float level = clipped(neurons_[index]);
      slopes_[index] += 2 * slope * (level < 1 ? level : 0) * outputs[index];
      output_gradient[index] += slope * level * level;
    }
  }

  void finish_learning() {
    change_to({});
    turn<-1>(Layout::hidden_biases);
  }

 private:
  using Layout = typename Learner<Inputs>::Layout;
  static constexpr int size = Inputs::hidden_count;

  // On for +1, off for -1.
  template <int Sign>
  void turn(int first_weight) {
    const float* __restrict const row = weights_ + first_weight;
    for (int index = 0; index < size; ++index) neurons_[index] += Sign * row[index];
    if (gradient_ == nullptr) return;
    float* __restrict const row_gradient = gradient_ + first_weight;
    for (int index = 0; index < size; ++index) row_gradient[index] -= Sign * slopes_[index];
  }

  void change_to(const typename Inputs::Planes& planes) {
    for (int plane = 0; plane < Inputs::plane_count; ++plane) {
      if (planes[plane] == planes_[plane]) continue;
      for (Bitboard off = planes_[plane] & ~planes[plane]; off != 0;) {
        turn<-1>(Layout::input_weights(64 * plane + pop_lowest(off)));
      }
      for (Bitboard on = planes[plane] & ~planes_[plane]; on != 0;) {
        turn<+1>(Layout::input_weights(64 * plane + pop_lowest(on)));
      }
    }
    planes_ = planes;
  }

  alignas(64) std::array<float, size> neurons_{};
  alignas(64) std::array<float, size> slopes_{};
  typename Inputs::Planes planes_{};
  int first_output_ = 0;
  Color side_;
  const float* weights_;
  float* gradient_;
};

// The whole network, through a game.
template <class Inputs>
class Pass {
 public:
  Pass(const float* weights, float* gradient)
      : views_{{{Color::white, weights, gradient}, {Color::black, weights, gradient}}},
        weights_(weights),
        gradient_(gradient) {}

  // From 0 to 1, for the mover.
  float expected_score(const State& state) {
    const std::array<int, 5> leads = material_leads(state);
    float logit = std::inner_product(leads.begin(), leads.end(), weights_ + Layout::piece_values,
                                     weights_[Layout::output_biases + bucket_of(state)]);
    for (View<Inputs>& view : views_) logit += view.show(state);
    return 1 / (1 + std::exp(-logit));
  }

  Loss go_through(std::span<const Sample> game) {
    Loss loss;
    for (const auto& [state, target] : game) {
      const float expected = expected_score(state);
      const float error = expected - target;
      loss += {error * error, 1};
      if (gradient_ != nullptr) learn(state, error * expected * (1 - expected));
    }
    if (gradient_ != nullptr) {
      for (View<Inputs>& view : views_) view.finish_learning();
    }
    return loss;
  }

 private:
  using Layout = typename Learner<Inputs>::Layout;

  void learn(const State& state, float slope) {
    gradient_[Layout::output_biases + bucket_of(state)] += slope;
    const std::array<int, 5> leads = material_leads(state);
    for (int type = 0; type < 5; ++type) {
      gradient_[Layout::piece_values + type] += slope * static_cast<float>(leads[type]);
    }
    for (View<Inputs>& view : views_) view.learn(slope);
  }

  std::array<View<Inputs>, 2> views_;
  const float* weights_;
  float* gradient_;
};

}  // namespace

template <class Inputs>
Learner<Inputs>::Learner(std::uint64_t seed, int threads) : gradients_(threads) {
  std::mt19937_64 random{seed};
  // The more inputs there are, the less each may add.
  parts_.randomise(0, Layout::hidden_biases, 1.2F / Inputs::plane_count, random);
  parts_.randomise(Layout::output_weights(0, 0), Layout::output_biases, 0.1F, random);
  float* const weights = parts_.weights();
  std::fill_n(&weights[Layout::hidden_biases], Inputs::hidden_count, 0.2F);
  constexpr std::array schoolbook_values{0.5F, 1.5F, 1.5F, 2.5F, 4.5F};
  std::copy(schoolbook_values.begin(), schoolbook_values.end(), &weights[Layout::piece_values]);
  sum_parts();
}

template <class Inputs>
void Learner<Inputs>::set_weights(std::span<const float> weights) {
  std::fill_n(parts_.weights(), part_count, 0.0F);
  std::copy(weights.begin(), weights.end(), parts_.weights());
  sum_parts();
}

// Calls `visit` with the first weight of a row, and of a part that it shares.
template <class Inputs>
template <class Visit>
void Learner<Inputs>::for_each_shared_part(Visit visit) {
  const auto shared = [](int row) { return Layout::size + row * Inputs::hidden_count; };
  for (int input = 0; input < 64 * Inputs::plane_count; ++input) {
    const int plane = input / 64;
    visit(Layout::input_weights(input), shared(16 * plane + file_of(input % 64)));
    visit(Layout::input_weights(input), shared(16 * plane + 8 + rank_of(input % 64)));
  }
  for (int bucket = 0; bucket < bucket_count; ++bucket) {
    for (const int view : {0, 1}) {
      visit(Layout::output_weights(bucket, view), shared(shared_rows - 1 - view));
    }
  }
}

template <class Inputs>
void Learner<Inputs>::sum_parts() {
  float* const weights = weights_->data();
  std::copy_n(parts_.weights(), Layout::size, weights);
  for_each_shared_part([&](int row, int part) {
    add_row<Inputs::hidden_count>(weights + row, parts_.weights() + part);
  });
  for (int index = 0; index < Layout::output_biases; ++index) {
    weights[index] = std::min(std::max(weights[index], -largest_weight), largest_weight);
  }
}

template <class Inputs>
std::vector<float> Learner<Inputs>::opinions(std::span<const Sample> game) const {
  Pass<Inputs> pass{weights_->data(), nullptr};
  std::vector<float> scores(game.size());
  for (std::size_t index = 0; index < game.size(); ++index)
    scores[index] = pass.expected_score(game[index].state);
  return scores;
}

template <class Inputs>
Loss Learner<Inputs>::loss(std::span<const Sample> game) const {
  return Pass<Inputs>{weights_->data(), nullptr}.go_through(game);
}

template <class Inputs>
Loss Learner<Inputs>::study(std::span<const Sample> game, int thread) {
  return Pass<Inputs>{weights_->data(), gradients_[thread].data()}.go_through(game);
}

template <class Inputs>
void Learner<Inputs>::step(float rate, float weight_decay) {
  float* const gradient = parts_.gradient();
  for (Weights& of_thread : gradients_) {
    for (int index = 0; index < Layout::size; ++index) {
      gradient[index] += std::exchange(of_thread[index], 0.0F);
    }
  }
  for_each_shared_part(
      [&](int row, int part) { add_row<Inputs::hidden_count>(gradient + part, gradient + row); });
  parts_.step(rate);
  parts_.decay(0, Layout::output_biases, rate * weight_decay, largest_weight);
  // Many more positions bear on a shared part, so it is held back less.
  parts_.decay(Layout::size, part_count, rate * weight_decay / 4, largest_weight);
  sum_parts();
}

template class Learner<PatternInputs>;
template class Learner<EngineInputs>;

std::unique_ptr<Network> quantised(const Student& student) {
  auto result = std::make_unique<Network>();
  for (int weight = 0; weight < NetworkLayout::size; ++weight) {
    result->weights[weight] =
        static_cast<std::int16_t>(std::lround(student.weights()[weight] * unit_of(weight)));
  }
  return result;
}

std::vector<float> unquantised(const Network& network) {
  std::vector<float> weights(NetworkLayout::size);
  for (int weight = 0; weight < NetworkLayout::size; ++weight) {
    weights[weight] = static_cast<float>(network.weights[weight]) / unit_of(weight);
  }
  return weights;
}

}  // namespace luft::tools
