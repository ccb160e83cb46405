#include "human/calculation_learner.hpp"

namespace luft::tools {

using namespace detail;

CalculatedChoice::CalculatedChoice(const Choice& choice, std::span<const std::int8_t> intuition)
    : rating(choice.rating()),
      chosen(choice.chosen()),
      first_sight(
          detail::first_sight(intuition.data(), choice.situation(), choice.glance(), rating)) {
  const RatedGame& game = *choice.game;
  const SearchPlan plan =
      plan_search(game.positions.front(), std::span{game.moves}.first(choice.ply), {});
  inputs = calculate(plan, choice.glance(), first_sight);
}

CalculationLearner::CalculationLearner() {
  for (const int end : {0, 1})
    adam_.weights()[end * calculation_row + calculation_input::count] = 1;
}

void CalculationLearner::study(const CalculatedChoice& choice, Fit& fit) {
  std::vector<double> slopes(choice.inputs.size());
  for (std::size_t move = 0; move < slopes.size(); ++move) {
    slopes[move] = considered_logit(adam_.weights(), choice.rating, choice.first_sight[move],
                                    choice.inputs[move]);
  }
  slopes = softmax(std::move(slopes));
  fit.add(slopes, choice.chosen);
  slopes[choice.chosen] -= 1;
  for (const int end : {0, 1}) {
    float* const row = adam_.gradient() + end * calculation_row;
    const double share = share_of_knot(end, choice.rating, 2);
    for (std::size_t move = 0; move < slopes.size(); ++move) {
      const auto slope = static_cast<float>(share * slopes[move]);
      row[calculation_input::count] += slope * static_cast<float>(choice.first_sight[move]);
      for (const int input : choice.inputs[move]) row[input] += slope;
    }
  }
}

void CalculationLearner::step(float rate) { adam_.step(rate); }

std::vector<std::int16_t> CalculationLearner::quantised() const {
  std::vector<std::int16_t> weights(calculation_size);
  std::transform(adam_.weights(), adam_.weights() + calculation_size, weights.begin(),
                 [](float weight) {
                   return static_cast<std::int16_t>(std::lround(weight * calculation_unit));
                 });
  return weights;
}

}  // namespace luft::tools
