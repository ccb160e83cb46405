#include <gtest/gtest.h>

#include <luft/core/history.hpp>
#include <luft/model/game.hpp>

#include "support/positions.hpp"

namespace luft::test {
namespace {

TEST(PositionHistory, CountsRepetitionsAndClaimsAsAGameDoes) {
  PositionHistory history;
  Game game;
  std::vector<int> counts;
  for (const char* text : {"Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1", "Ng8", "e4"}) {
    history.play(game.make_move(text).value()).value();
    counts.push_back(history.occurrences());
    EXPECT_EQ(history.can_claim_draw(), !game.claimable_draws().empty()) << text;
  }
  EXPECT_EQ(counts, (std::vector{1, 1, 1, 2, 2, 2, 2, 3, 1}));
  EXPECT_EQ(history.moves(), game.moves());
  ASSERT_TRUE(history.undo());
  EXPECT_TRUE(history.can_claim_draw());
}

TEST(PositionHistory, MateComesBeforeTheFiftyMoveRule) {
  PositionHistory history{fen("7k/8/6K1/8/8/8/8/R7 w - - 99 90")};
  history.play(parse_move(history.position(), "Ra8#").value()).value();
  EXPECT_FALSE(history.can_claim_draw());
  history.undo_unchecked();
  history.play(parse_move(history.position(), "Ra7").value()).value();
  EXPECT_TRUE(history.can_claim_draw());
}

TEST(PositionHistory, ARefusalChangesNothing) {
  PositionHistory history{after("e4")};
  EXPECT_FALSE(history.play(parse_move({}, "d4").value()));
  EXPECT_EQ(history.undo().error().code(), ErrorCode::nothing_to_undo);
  EXPECT_EQ(history.position(), after("e4"));
}

}  // namespace
}  // namespace luft::test
