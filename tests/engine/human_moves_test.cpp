#include <gtest/gtest.h>

#include <luft/engine/human_moves.hpp>

#include "engine/engine_support.hpp"

namespace luft::test {
namespace {

double chance_of(std::string_view san, int rating, const std::string& played) {
  const Move wanted = parse_move(after(played), san).value();
  for (const HumanMove& each : human_moves(rating, {}, moves_from({}, played)).value()) {
    if (each.move() == wanted) return each.probability();
  }
  return -1;
}

TEST(HumanMoves, AreAllLegalMovesTheLikeliestFirstAndAddUpToOne) {
  int ply = 0;
  play_random_games(4, 2, [&](const Position& position, Move /*move*/) {
    if (++ply % 25 != 0) return;
    const std::vector<HumanMove> moves = human_moves(600 + ply, position).value();
    ASSERT_EQ(moves.size(), position.count_legal_moves());
    double sum = 0;
    double last = 1;
    for (const HumanMove& each : moves) {
      ASSERT_TRUE(position.is_legal(each.move()));
      ASSERT_LE(each.probability(), last);
      sum += last = each.probability();
    }
    ASSERT_NEAR(sum, 1, 1e-9);
  });
}

TEST(HumanMoves, OpenAsPeopleDo) {
  EXPECT_NEAR(chance_of("e4", 1400, ""), 0.6, 0.1);
  EXPECT_NEAR(chance_of("d4", 1400, ""), 0.25, 0.1);
  EXPECT_NEAR(chance_of("e4", 2000, ""), 0.56, 0.05);
  EXPECT_NEAR(chance_of("d4", 2000, ""), 0.3, 0.05);
  EXPECT_LT(chance_of("Na3", 1400, ""), 0.005);
}

TEST(HumanMoves, OverlookMoreAtALowerRating) {
  const std::string scholars = "e4 e5 Bc4 Nc6 Qh5";
  EXPECT_GT(chance_of("Nf6", 600, scholars), 0.03);
  EXPECT_LT(chance_of("Nf6", 2400, scholars), chance_of("Nf6", 600, scholars) / 4);
}

TEST(HumanMoves, AreNoneAfterMateAndRefuseWhatIsOutOfRange) {
  EXPECT_TRUE(human_moves(1500, after("f3 e5 g4 Qh4#"))->empty());
  EXPECT_EQ(human_moves(599, {}).error().code(), ErrorCode::invalid_argument);
  EXPECT_EQ(human_moves(2401, {}).error().code(), ErrorCode::invalid_argument);
  EXPECT_FALSE(human_moves(1500, after("e4"), moves_from({}, "e4")));
}

}  // namespace
}  // namespace luft::test
