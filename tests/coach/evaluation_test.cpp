#include <gtest/gtest.h>

#include <luft/coach/evaluation.hpp>

#include "support/positions.hpp"

namespace luft::test {
namespace {

TEST(Evaluation, IsWhitesWhoeverMoves) {
  const Score lead = Score::from_centipawns(35);
  EXPECT_EQ(for_white(lead, Color::white), lead);
  EXPECT_EQ(to_pgn_evaluation(lead, Color::black), PgnEvaluation::from_centipawns(-35));
  EXPECT_EQ(to_pgn_evaluation(Score::from_mate(3), Color::black), PgnEvaluation::from_mate(-3));
}

TEST(Evaluation, GivesTheScoreBack) {
  for (const Color turn : {Color::white, Color::black}) {
    for (const int value : {-7, -1, 0, 1, 7}) {
      for (const Score score : {Score::from_centipawns(value), Score::from_mate(value)}) {
        EXPECT_EQ(to_score(to_pgn_evaluation(score, turn), turn), score);
      }
    }
  }
}

TEST(ExpectedScore, IsTwoThirdsAtOnePawnAndAllAtMate) {
  EXPECT_DOUBLE_EQ(expected_score({}), 0.5);
  EXPECT_DOUBLE_EQ(expected_score(Score::from_centipawns(100)), 0.668);
  EXPECT_DOUBLE_EQ(expected_score(Score::from_centipawns(-100)), 0.332);
  EXPECT_EQ(expected_score(Score::from_mate(9)), 1);
  EXPECT_EQ(expected_score(Score::from_mate(0)), 0);
  EXPECT_EQ(expected_score(-Score::from_mate(0)), 1);
}

TEST(MaterialLead, CountsAsBeginnersDo) {
  const Position position = fen("4k3/8/8/8/8/2rp4/8/1NBQK3 w - -");
  EXPECT_EQ(material_lead(position, Color::white), 9);
  EXPECT_EQ(material_lead(position, Color::black), -9);
}

}  // namespace
}  // namespace luft::test
