#pragma once

#include "engine/human/intuition.hpp"
#include "human/fit.hpp"
#include "human/people.hpp"
#include "network/adam.hpp"

namespace luft::tools {

// The network of intuition in floating point, which learns to make people's choices likely.
class IntuitionLearner {
 public:
  // With random weights.
  explicit IntuitionLearner(std::uint64_t seed);

  // Goes on from these weights, as `quantised()` gives them.
  void set_weights(std::span<const std::int8_t> weights);

  // Adds the gradient of the cross-entropy to that which the next step follows.
  void study(const Choice& choice, std::size_t plies_known, Fit& fit);
  void step(float rate, float weight_decay);

  [[nodiscard]] std::vector<std::int8_t> quantised() const;

 private:
  std::vector<float> logits(const Choice& choice, std::size_t plies_known);
  void learn_impression(int rating, const float* bias_slopes, const float* output_slopes);

  Adam<detail::intuition_size> adam_;
  // What `logits()` last worked out.
  detail::Inputs position_inputs_;
  detail::Inputs move_inputs_;
  std::vector<std::size_t> move_ends_;
  std::optional<detail::Impression<float>> impression_;
  std::vector<detail::Appeal<float>> appeals_;
};

}  // namespace luft::tools
