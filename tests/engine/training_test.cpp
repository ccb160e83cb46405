#include <gmock/gmock.h>

#include "engine/engine_support.hpp"
#include "engine/evaluator.hpp"
#include "network/learner.hpp"
#include "network/self_play.hpp"

namespace luft::test {
namespace {

TEST(TrainingGames, RepeatWithTheirSeedAndComeBackFromAFile) {
  const std::vector<tools::ScoredGame> games = tools::play_games({.nodes = 20}, 2, 7);
  EXPECT_EQ(tools::play_games({.nodes = 20}, 2, 7), games);
  EXPECT_NE(games[0].start, games[1].start);
  const std::string bytes = tools::pack(games);
  EXPECT_EQ(tools::unpack(bytes).value(), games);
  EXPECT_THAT(tools::unpack(bytes.substr(0, bytes.size() - 1)).error().message(),
              testing::StartsWith("Game 2: "));
  EXPECT_FALSE(tools::unpack(bytes.substr(1)));
}

TEST(TrainingGames, KeepChess960AndRefuseAnIllegalMove) {
  std::vector<tools::ScoredGame> games{{.start = Position::chess960(518).value()}};
  EXPECT_EQ(tools::unpack(tools::pack(games)).value(), games);
  games[0].moves.push_back({parse_move(after("e4"), "e5").value(), 0});
  EXPECT_FALSE(tools::unpack(tools::pack(games)));
}

TEST(TrainingSamples, AreQuietPositionsWithTheMoversResult) {
  tools::ScoredGame game{.white_half_points = 2};
  Position position;
  for (const char* text : {"e4", "d5", "exd5", "Nf6"}) {
    game.moves.push_back({parse_move(position, text).value(), 0});
    position.play_unchecked(game.moves.back().move);
  }
  const std::vector<tools::Sample> samples = tools::samples_of(game, 1);
  const auto aims_at = [](float target) { return testing::Field(&tools::Sample::target, target); };
  EXPECT_THAT(samples, testing::ElementsAre(aims_at(1), aims_at(0), aims_at(0)));
}

TEST(TrainingSamples, TakeTheirTargetFromTheSearchAndFromWhatFollows) {
  tools::ScoredGame game{.white_half_points = 0};
  game.moves.push_back({parse_move(Position{}, "e4").value(), 0});
  EXPECT_FLOAT_EQ(tools::samples_of(game, 0).at(0).target, 0.5F);
  EXPECT_FLOAT_EQ(tools::samples_of(game, 0.8F).at(0).target, 0.1F);
}

tools::Sample sample(const Position& position, float target = 0) {
  return {detail::Access::state(position), target};
}

template <class AnyLearner>
void expect_to_learn_for_both_colours() {
  const std::array game{sample(after("e4"), 0.2F), sample(after("f3"), 0.8F)};
  AnyLearner learner{1};
  const double at_first = learner.loss(game).mean();
  for (int step = 0; step < 12; ++step) {
    learner.study(game);
    learner.step(0.002F, 0);
  }
  EXPECT_LT(learner.loss(game).mean(), at_first / 2);
  EXPECT_NEAR(learner.opinions(std::array{sample(after("e4").mirrored())}).at(0),
              learner.opinions(game).at(0), 1e-4);
}

TEST(Student, LearnsAPositionForBothColours) { expect_to_learn_for_both_colours<tools::Student>(); }

TEST(Teacher, LearnsAPositionForBothColours) { expect_to_learn_for_both_colours<tools::Teacher>(); }

TEST(Student, LearnsTheSameWhicheverThreadStudiesAGame) {
  const std::array first{sample(after("e4"), 0.2F)};
  const std::array second{sample(fen(middlegame), 0.8F)};
  const auto opinion_after = [&](int second_thread) {
    tools::Student student{1, 2};
    for (int step = 0; step < 3; ++step) {
      student.study(first, 0);
      student.study(second, second_thread);
      student.step(0.002F, 0);
    }
    return student.opinions(second).at(0);
  };
  EXPECT_GT(opinion_after(1), tools::Student{1}.opinions(second).at(0) + 0.01);
  EXPECT_NEAR(opinion_after(1), opinion_after(0), 1e-4);
}

TEST(Student, WithTheEnginesWeightsJudgesAsTheEngineDoes) {
  tools::Student student{1};
  student.set_weights(tools::unquantised(detail::network));
  EXPECT_EQ(tools::quantised(student)->weights, detail::network.weights);
  for (const Position& position : {after("e4"), after("e4 d5 exd5"), fen(middlegame)}) {
    const double opinion = student.opinions(std::array{sample(position)}).at(0);
    EXPECT_NEAR(detail::centipawns_per_logit * std::log(opinion / (1 - opinion)),
                detail::Evaluator{}.evaluate(detail::Access::state(position)), 1.5);
  }
}

}  // namespace
}  // namespace luft::test
