#include "human/intuition_learner.hpp"

#include <numeric>

namespace luft::tools {

using namespace detail;

namespace {

template <int Size>
LUFT_INLINE void add_to(float* __restrict row, const float* __restrict slopes, float times = 1) {
#pragma GCC unroll 16
  for (int index = 0; index < Size; ++index) row[index] += times * slopes[index];
}

}  // namespace

IntuitionLearner::IntuitionLearner(std::uint64_t seed) {
  std::mt19937_64 random{seed};
  adam_.randomise(0, intuition_size, 0.04F, random);
  adam_.randomise(guide_row(0), move_row(0), 0.2F, random);
  std::fill(adam_.weights() + rating_row(0), adam_.weights() + guide_row(0), 0.2F);
}

void IntuitionLearner::set_weights(std::span<const std::int8_t> weights) {
  std::transform(weights.begin(), weights.end(), adam_.weights(),
                 [](std::int8_t weight) { return static_cast<float>(weight) / intuition_unit; });
}

std::vector<float> IntuitionLearner::logits(const Choice& choice, std::size_t plies_known) {
  const Situation situation = choice.situation(plies_known);
  position_inputs_.clear();
  add_position_inputs(situation, choice.glance(), position_inputs_);
  impression_.emplace(adam_.weights(), position_inputs_, choice.rating());

  move_inputs_.clear();
  move_ends_.assign(1, 0);
  appeals_.clear();
  std::vector<float> logits;
  const MoveDescriber describer{situation, choice.glance()};
  for (const MoveGlance& seen : choice.glance().moves) {
    describer.add_inputs(seen, move_inputs_);
    appeals_.emplace_back(adam_.weights(), *impression_,
                          std::span{move_inputs_}.subspan(move_ends_.back()));
    move_ends_.push_back(move_inputs_.size());
    logits.push_back(appeals_.back().logit);
  }
  return logits;
}

void IntuitionLearner::study(const Choice& choice, std::size_t plies_known, Fit& fit) {
  std::vector<float> slopes = softmax(logits(choice, plies_known));
  fit.add(slopes, choice.chosen());
  // Half of all moves are so unlikely that they would teach nothing. The rest must still sum to 0.
  std::ranges::replace_if(
      slopes, [](float slope) { return slope < 0.001F; }, 0.0F);
  slopes[choice.chosen()] -= std::accumulate(slopes.begin(), slopes.end(), 0.0F);

  alignas(64) std::array<float, move_layer_size> bias_slopes{};
  alignas(64) std::array<float, move_layer_size> output_slopes{};
  for (std::size_t move = 0; move < slopes.size(); ++move) {
    if (slopes[move] == 0) continue;
    const auto& neurons = appeals_[move].neurons;
    alignas(64) std::array<float, move_layer_size> neuron_slopes;
    for (int index = 0; index < move_layer_size; ++index) {
      neuron_slopes[index] = neurons[index] > 0 ? slopes[move] * impression_->outputs[index] : 0;
    }
    add_to<move_layer_size>(output_slopes.data(), neurons.data(), slopes[move]);
    add_to<move_layer_size>(bias_slopes.data(), neuron_slopes.data());
    for (std::size_t at = move_ends_[move]; at < move_ends_[move + 1]; ++at) {
      add_to<move_layer_size>(adam_.gradient() + move_row(move_inputs_[at]), neuron_slopes.data());
    }
  }
  learn_impression(choice.rating(), bias_slopes.data(), output_slopes.data());
}

void IntuitionLearner::learn_impression(int rating, const float* bias_slopes,
                                        const float* output_slopes) {
  float* const gradient = adam_.gradient();
  alignas(64) std::array<float, impression_size> slopes{};
  for (int index = 0; index < impression_size; ++index) {
    const float neuron = impression_->neurons[index];
    if (neuron <= 0) continue;
    int row = guide_row(index);
    for (const float* const part : {bias_slopes, output_slopes}) {
      slopes[index] += guide_scale * std::inner_product(part, part + move_layer_size,
                                                        adam_.weights() + row, 0.0F);
      add_to<move_layer_size>(gradient + row, part, guide_scale * neuron);
      row += move_layer_size;
    }
  }
  for (const int input : position_inputs_) {
    add_to<impression_size>(gradient + position_row(input), slopes.data());
  }
  for (int knot = 0; knot < rating_knots; ++knot) {
    add_to<impression_size>(gradient + rating_row(knot), slopes.data(),
                            static_cast<float>(share_of_knot(knot, rating)));
  }
}

void IntuitionLearner::step(float rate, float weight_decay) {
  adam_.step(rate);
  adam_.decay(0, intuition_size, rate * weight_decay, 1);
}

std::vector<std::int8_t> IntuitionLearner::quantised() const {
  std::vector<std::int8_t> weights(intuition_size);
  std::transform(
      adam_.weights(), adam_.weights() + intuition_size, weights.begin(),
      [](float weight) { return static_cast<std::int8_t>(std::lround(weight * intuition_unit)); });
  return weights;
}

}  // namespace luft::tools
