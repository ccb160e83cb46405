#include "engine/human/intuition.hpp"

namespace luft::detail {

std::vector<double> first_sight(const std::int8_t* weights, const Situation& situation,
                                const Glance& glance, int rating) {
  Inputs inputs;
  add_position_inputs(situation, glance, inputs);
  const Impression impression{weights, inputs, rating};
  const MoveDescriber describer{situation, glance};
  std::vector<double> logits;
  for (const MoveGlance& seen : glance.moves) {
    inputs.clear();
    describer.add_inputs(seen, inputs);
    logits.push_back(Appeal{weights, impression, inputs}.logit);
  }
  return logits;
}

}  // namespace luft::detail
