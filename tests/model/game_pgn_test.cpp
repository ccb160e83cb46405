#include <gmock/gmock.h>

#include <luft/game_pgn.hpp>
#include <luft/pgn/reader.hpp>

#include "support/positions.hpp"

namespace luft::test {
namespace {

using namespace std::chrono_literals;

Result<Game> game_from(const std::string& pgn) { return to_game(parse_pgn(pgn).value()); }

TEST(GamePgn, MovesClocksAndStartRoundTrip) {
  Game game{Position::chess960(7).value(), {parse_time_control("2/5+3:1d2").value()}};
  for (int ply = 0; ply < 7; ++ply) {
    game.spend_time(1234ms * ply);
    ASSERT_TRUE(game.make_move(game.legal_moves()[0]));
  }
  const Game again = game_from(to_pgn(game)).value();
  EXPECT_EQ(again.position(), game.position());
  EXPECT_EQ(again.clock()->time_control(), game.clock()->time_control());
  for (const Color color : {Color::white, Color::black}) {
    EXPECT_EQ(again.clock()->time_left(color), game.clock()->time_left(color));
  }
  EXPECT_EQ(to_pgn(again), to_pgn(game));
}

TEST(GamePgn, AResultOffTheBoardIsGivenItsReason) {
  const auto ending = [](const std::string& pgn) {
    return game_from(pgn)->outcome()->description();
  };
  EXPECT_EQ(ending("1. e4 0-1"), "White resigned. Black wins.");
  EXPECT_EQ(ending("1. e4 e5 1/2-1/2"), "Draw by agreement.");
  EXPECT_EQ(ending("[TimeControl \"60\"] [Termination \"Time forfeit\"] 1. e4 1-0"),
            "Black ran out of time. White wins.");
  EXPECT_THAT(ending("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 1/2-1/2"),
              testing::HasSubstr("three times"));
  EXPECT_FALSE(game_from("1. e4 *")->is_game_over());
}

TEST(GamePgn, AnOldGameGoesOnPastAnAutomaticDraw) {
  const Game game = game_from("[FEN \"k7/8/8/8/8/8/8/KB6 w - - 0 1\"] 1. Bc2 Kb8 *").value();
  EXPECT_EQ(game.move_history().size(), 2U);
}

TEST(GamePgn, ANullMoveIsRefused) {
  EXPECT_THAT(game_from("1. e4 -- 2. d4 *").error().message(), testing::StartsWith("Black passes"));
}

TEST(GamePgn, TheRecordedResultAndTerminationSurvive) {
  const auto ending = [](const std::string& pgn) {
    return game_from(pgn)->outcome()->description();
  };
  EXPECT_EQ(ending("[Termination \"Time forfeit\"] 1. e4 e5 0-1"),
            "White ran out of time. Black wins.");
  EXPECT_EQ(ending("[Termination \"Abandoned\"] 1. e4 1-0"), "Decided by a ruling. White wins.");
  EXPECT_EQ(ending("1. e4 1/2-1/2"), "Draw by a ruling.");
  EXPECT_EQ(ending("[FEN \"k7/8/8/8/8/8/8/KB6 w\"] 0-1"), "Decided by a ruling. Black wins.");
  EXPECT_EQ(ending("1. f3 e5 2. g4 Qh4# 1-0"), "Checkmate. Black wins.");
}

TEST(GamePgn, AGameEndedFromOutsideRoundTrips) {
  Game ruled;
  ruled.end_by_ruling(Color::black).value();
  EXPECT_EQ(ruled.end_by_timeout(Color::black).error().code(), ErrorCode::game_over);
  EXPECT_EQ(game_from(to_pgn(ruled))->outcome(), ruled.outcome());

  Game flagged;
  flagged.end_by_timeout(Color::black).value();
  EXPECT_EQ(flagged.result(), "1-0");
  EXPECT_EQ(game_from(to_pgn(flagged))->outcome(), flagged.outcome());
}

TEST(GamePgn, TheTimeControlTagCountsInSeconds) {
  const PgnGame record = parse_pgn("[TimeControl \"300+3\"] *").value();
  EXPECT_EQ(time_control_of(record), parse_time_control("5+3").value());
  EXPECT_FALSE(time_control_of(PgnGame{}));
}

// Under AddressSanitizer, a reference into a temporary would be reported here.
TEST(Temporaries, GiveTheirPartsAwayByValue) {
  const Error& error = Game{}.make_move("Ke3").error();
  const std::string& message = Game{}.undo().error().message();
  EXPECT_EQ(error.code(), ErrorCode::wrong_pattern);
  EXPECT_THAT(message, testing::HasSubstr("move"));
  for (const PgnTag& tag : parse_pgn("[Site \"Hastings\"] *").value().tags()) {
    EXPECT_EQ(tag.value(), "Hastings");
  }
  for (const PlayedMove& played : game_from("1. e4 *").value().move_history()) {
    EXPECT_EQ(played.san(), "e4");
  }
}

}  // namespace
}  // namespace luft::test
