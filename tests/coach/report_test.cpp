#include <luft/coach/report.hpp>

#include "coach/coach_support.hpp"

namespace luft::test {
namespace {

TEST(Phase, GoesByThePiecesLeftAndThenByTheMove) {
  EXPECT_EQ(phase_of(fen("rnb1k3/8/8/8/8/8/8/RNBQK3 w - - 0 12")), Phase::opening);
  EXPECT_EQ(phase_of(fen("rnb1k3/8/8/8/8/8/8/RNBQK3 w - - 0 13")), Phase::middlegame);
  EXPECT_EQ(phase_of(fen("rnb1k3/8/8/8/8/8/8/RNB1K3 w - - 0 1")), Phase::endgame);
}

TEST(MoveTally, AccuracyWeighsABadMoveMoreThanAMeanWould) {
  // White's second move costs 25 points of 100, and so is worth 31.5.
  const Review review = review_with(record_of("1. e4 e5 2. d4"), {0, 0, 0, -152});
  const MoveTally white{review, Color::white};
  EXPECT_EQ(white.moves(), 2U);
  EXPECT_EQ(white.count(Judgement::blunder), 1U);
  EXPECT_NEAR(white.accuracy().value(), (65.75 + 47.91) / 2, 0.01);
  EXPECT_EQ((MoveTally{review, Color::black}.accuracy()), 100);
  EXPECT_EQ(MoveTally{}.accuracy(), std::nullopt);
}

TEST(PlayerReport, CountsOnlyThePlayersMovesByPhaseOpeningAndTheme) {
  Engine engine;
  const auto review = [&](std::string_view pgn) {
    return Review::of(record_of(pgn), engine, {.nodes = 1'000}).value();
  };
  const Review mate_missed = review("1. f3 e5 2. g4 a6");
  PlayerReport report;
  report.add(mate_missed, Color::white, "Barnes");
  report.add(mate_missed, Color::white, "Barnes");
  report.add(mate_missed, Color::black);
  EXPECT_EQ(report.games(), 3U);
  EXPECT_EQ(report.in(Phase::opening).moves(), 6U);
  EXPECT_EQ(report.in(Phase::endgame).moves(), 0U);
  EXPECT_EQ(report.openings(Color::white).at("Barnes").games(), 2U);
  EXPECT_EQ(report.openings(Color::white).at("Barnes").moves().moves(), 4U);
  EXPECT_TRUE(report.openings(Color::black).empty());
  EXPECT_EQ(report.themes().at(Theme::mate).allowed(), 2U);
  EXPECT_EQ(report.themes().at(Theme::mate).missed(), 1U);
}

}  // namespace
}  // namespace luft::test
