#include <gmock/gmock.h>

#include <set>

#include "support/positions.hpp"

namespace luft::test {
namespace {

std::string back_rank(int number) {
  return to_fen(Position::chess960(number).value()).substr(0, 8);
}

TEST(Chess960, StartsFollowTheStandardNumbering) {
  EXPECT_EQ(back_rank(0), "bbqnnrkr");
  EXPECT_EQ(back_rank(518), "rnbqkbnr");
  EXPECT_EQ(back_rank(959), "rkrnnqbb");
  EXPECT_FALSE(Position::chess960(-1));
  EXPECT_FALSE(Position::chess960(960));
}

TEST(Chess960, AllStartsDifferAndObeyTheGuidelines) {
  std::set<std::string> ranks;
  for (int number = 0; number < 960; ++number) {
    const std::string rank = back_rank(number);
    ranks.insert(rank);
    EXPECT_TRUE(rank.find('r') < rank.find('k') && rank.find('k') < rank.rfind('r')) << rank;
    EXPECT_NE(rank.find('b') % 2, rank.rfind('b') % 2) << rank;
    EXPECT_EQ(fen(to_fen(Position::chess960(number).value())).is_chess960(), number != 518);
  }
  EXPECT_EQ(ranks.size(), 960U);
}

TEST(Position, ARefusedMoveChangesNothing) {
  Position position = after("e4");
  const Move white_move = parse_move(Position::initial(), "d4").value();
  EXPECT_EQ(position.play(white_move).error().code(), ErrorCode::not_your_turn);
  EXPECT_FALSE(position.play(Move{}));
  EXPECT_EQ(position, after("e4"));
}

TEST(Position, AnotherPiecesMoveIsRefusedEvenBetweenLegalSquares) {
  const Move by_queen = parse_move(fen("4k3/8/8/8/8/8/8/Q3K3 w - -"), "Qa4").value();
  Position with_rook = fen("4k3/8/8/8/8/8/8/R3K3 w - -");
  EXPECT_EQ(with_rook.play(by_queen).error().code(), ErrorCode::no_piece);
}

TEST(Position, SaysWhoAttacksChecksAndIsPinned) {
  const Position position = after("d4 e6 Nc3 Bb4");
  EXPECT_EQ(position.pinned(Color::white), SquareSet{"c3"_sq});
  EXPECT_EQ(position.attackers("e4"_sq, Color::white), SquareSet{"c3"_sq});
  EXPECT_EQ(position.attacks_from("a1"_sq), (SquareSet{"a2"_sq, "b1"_sq, "c1"_sq}));
  EXPECT_EQ(after("e4 f5 Qh5").checkers(), SquareSet{"h5"_sq});
  EXPECT_TRUE(after("e4 f5").gives_check(parse_move(after("e4 f5"), "Qh5").value()));
}

TEST(Position, PassingHandsTheTurnOverExceptInCheck) {
  Position position = after("e4 a6 e5 d5");
  ASSERT_TRUE(position.pass());
  EXPECT_THAT(to_fen(position), testing::EndsWith(" b KQkq - 1 3"));
  EXPECT_EQ(after("e4 f5 Qh5").pass().error().code(), ErrorCode::king_in_check);
}

TEST(Position, RepetitionIgnoresCountersAndUnusableEnPassant) {
  const Position back_again = after("Nf3 Nf6 Ng1 Ng8");
  EXPECT_TRUE(back_again.repeats(Position::initial()));
  EXPECT_NE(back_again, Position::initial());

  const Position pinned = after("c4", fen("3k4/8/8/8/3p4/8/2P5/3R2K1 w - -"));
  EXPECT_EQ(pinned, fen(to_fen(pinned)));
  EXPECT_EQ(std::hash<Position>{}(pinned), std::hash<Position>{}(fen(to_fen(pinned))));
  EXPECT_FALSE(fen("7k/8/8/2Pp4/8/8/8/K7 w - d6").repeats(fen("7k/8/8/2Pp4/8/8/8/K7 w - -")));
}

TEST(Position, DifferentPositionsHashApart) {
  std::set<std::string> positions;
  std::set<std::size_t> hashes;
  play_random_games(5, 40, [&](const Position& position, Move /*move*/) {
    luft::Setup setup = position.setup();
    setup.set_halfmove_clock(0);
    setup.set_fullmove_number(1);
    positions.insert(to_fen(setup, CastlingNotation::shredder));
    hashes.insert(std::hash<Position>{}(position));
  });
  EXPECT_EQ(hashes.size(), positions.size());
}

TEST(Position, MatingMaterialCountsTheOpponentsHelp) {
  const auto white_can_mate = [](const char* pieces) {
    return fen(std::string{"k7/8/8/"} + pieces + "/8/8/7K w - -").has_mating_material(Color::white);
  };
  for (const char* enough : {"3P4/8", "3R4/8", "3NN3/8", "4NB2/8", "4BB2/8", "3N4/6r1", "3N4/6p1",
                             "4B3/6n1", "4B3/6b1", "4B3/6p1"}) {
    EXPECT_TRUE(white_can_mate(enough)) << enough;
  }
  for (const char* too_little : {"8/6q1", "3N4/8", "3N4/6q1", "4B3/6r1", "4B1B1/8", "4B3/5b2"}) {
    EXPECT_FALSE(white_can_mate(too_little)) << too_little;
  }
}

TEST(Setup, OnlyUnplayablePlacementsAreRefused) {
  for (const char* text :
       {"8/8/8/8/8/8/8/K7 w", "kk6/8/8/8/8/8/8/K7 w", "k6P/8/8/8/8/8/8/K7 w",
        "k7/8/8/8/8/8/8/KR5p w", "k6R/8/8/8/8/8/8/K7 w", "8/8/8/8/8/8/8/Kk6 w"}) {
    EXPECT_EQ(Position::from_setup(parse_setup(text).value()).error().code(),
              ErrorCode::invalid_position)
        << text;
  }
  luft::Setup setup = Position::initial().setup();
  setup.set_halfmove_clock(-1);
  EXPECT_FALSE(Position::from_setup(setup));
}

}  // namespace
}  // namespace luft::test
