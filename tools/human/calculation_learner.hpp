#pragma once

#include "engine/human/calculation.hpp"
#include "human/fit.hpp"
#include "human/people.hpp"
#include "network/adam.hpp"

namespace luft::tools {

// A choice, with all that intuition and a search say of its moves.
struct CalculatedChoice {
  CalculatedChoice(const Choice& choice, std::span<const std::int8_t> intuition);

  int rating;
  std::size_t chosen;
  std::vector<double> first_sight;
  std::vector<detail::Inputs> inputs;
};

// The weights of calculation in floating point. At first they trust intuition alone.
class CalculationLearner {
 public:
  CalculationLearner();

  // Adds the gradient of the cross-entropy to that which the next step follows.
  void study(const CalculatedChoice& choice, Fit& fit);
  void step(float rate);

  [[nodiscard]] std::vector<std::int16_t> quantised() const;

 private:
  Adam<detail::calculation_size> adam_;
};

}  // namespace luft::tools
