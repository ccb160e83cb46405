#include <gtest/gtest.h>

#include "engine/endgames.hpp"
#include "engine/evaluator.hpp"
#include "engine/weights.hpp"
#include "support/positions.hpp"
#include "tuning/fit.hpp"

namespace luft::test {
namespace {

TEST(Tuner, ModelsTheEvaluationThatTheEngineUses) {
  tuning::Parameters parameters;
  for (const detail::Weight weight : detail::weights) {
    parameters.push_back(weight.opening);
    parameters.push_back(weight.ending);
  }
  const auto evaluator = std::make_unique<detail::Evaluator>();
  play_random_games(
      6, 20,
      [&](const Position& position, Move /*move*/) {
        const detail::State& state = detail::Access::state(position);
        if (detail::bare_king_value(state)) return;
        const int for_white = evaluator->evaluate(state) * (state.turn == Color::white ? 1 : -1);
        ASSERT_NEAR(tuning::predict(parameters, tuning::describe(position)), for_white, 2)
            << to_fen(position);
      },
      300);
}

TEST(Tuner, RecoversAWeightFromTheResultsThatItCauses) {
  const int tempo = 2 * detail::weight_index(detail::Term::tempo);
  tuning::Parameters truth = tuning::first_guess();
  truth[tempo] += 30;
  std::vector<tuning::Sample> samples;
  play_random_games(
      7, 40,
      [&](const Position& position, Move /*move*/) {
        samples.push_back(tuning::describe(position));
        samples.back().target = tuning::expected_points(tuning::predict(truth, samples.back()));
      },
      61);
  EXPECT_NEAR(tuning::fit(samples, 40, 0.01)[tempo], truth[tempo], 3);
}

}  // namespace
}  // namespace luft::test
