#include <gtest/gtest.h>

#include <luft/luft.hpp>

#include "support/mating_line.hpp"
#include "support/positions.hpp"

namespace luft {
namespace {

using test::fen;

// "WB", "W-", "-B" or "--" for who can mate, with "?" for undetermined. Lines are replayed.
std::string who_can_mate(const Position& position, std::uint64_t nodes = 50'000) {
  std::string marks;
  for (const Color color : {Color::white, Color::black}) {
    const Winnability answer = winnability(position, color, {nodes});
    if (answer.verdict() == Verdict::winnable) {
      EXPECT_TRUE(test::is_mating_line(position, answer.line(), color)) << to_fen(position);
      marks += color == Color::white ? 'W' : 'B';
    } else {
      EXPECT_TRUE(answer.line().empty());
      marks += answer.verdict() == Verdict::unwinnable ? '-' : '?';
    }
  }
  return marks;
}

constexpr std::string_view locked = "8/2k5/8/p2p2p1/P2P2P1/8/4K3/8 w - -";

TEST(Winnability, OrdinaryPositionsComeWithAMatingLine) {
  EXPECT_EQ(who_can_mate(Position::initial()), "WB");
  EXPECT_EQ(who_can_mate(Position::chess960(0).value()), "WB");
  EXPECT_EQ(who_can_mate(fen("8/8/2k5/8/8/5P2/8/1K6 b - -")), "W-");
}

TEST(Winnability, AMateOnTheBoardNeedsNoMoves) {
  const Position mated = test::after("f3 e5 g4 Qh4");
  EXPECT_EQ(who_can_mate(mated), "-B");
  EXPECT_TRUE(winnability(mated, Color::black).line().empty());
  EXPECT_FALSE(is_plainly_dead(mated));
}

TEST(Winnability, MinorPiecesMateWithHelp) {
  EXPECT_EQ(who_can_mate(fen("8/8/2k5/8/8/4NN2/8/1K6 w - -"), 500'000), "W-");
  EXPECT_EQ(who_can_mate(fen("8/8/2kb4/8/8/5B2/8/1K6 b - -"), 500'000), "WB");
  EXPECT_EQ(who_can_mate(fen("8/7p/2k5/8/8/5N2/8/1K6 w - -"), 500'000), "WB");
  EXPECT_EQ(who_can_mate(fen("8/8/2kr4/8/8/5B2/8/1K6 b - -")), "-B");
}

TEST(Winnability, LockedPawnsAreProvedWithoutASearch) {
  EXPECT_EQ(who_can_mate(fen(locked), 1), "--");
  // Bishops that can never meet a pawn or hem a king in change nothing, nor do spare pawn moves.
  EXPECT_EQ(who_can_mate(fen("3b4/2k5/8/p1p1p1p1/P1P1P1P1/8/4K3/3B4 b - -"), 1), "--");
  EXPECT_EQ(who_can_mate(fen("8/2k5/8/p2p2p1/P2P2P1/8/P3K1P1/8 w - -"), 1), "--");
}

TEST(Winnability, OneGapInTheWallIsEnough) {
  EXPECT_EQ(who_can_mate(fen("8/2k5/8/p2p3p/P2P3P/8/4K3/8 w - -")), "WB");
}

TEST(Winnability, EnPassantOpensALockedPosition) {
  const std::string pieces = "4k3/8/8/p1p1p1p1/P1P1PpPp/5P1P/8/4K3 b - ";
  EXPECT_EQ(who_can_mate(fen(pieces + "-")), "--");
  EXPECT_EQ(who_can_mate(fen(pieces + "g3")), "WB");
}

TEST(Winnability, ACaptureThatCanOnlyStalemateFreesNothing) {
  // White's king has a3 and a4. Black's can take a pawn only by leaving it no move.
  const Position cage = fen("4b3/5b2/p5k1/P1p2b2/2p1b3/KpP5/1P6/8 w - -");
  EXPECT_EQ(who_can_mate(cage, 1), "--");
}

TEST(Winnability, ForcedMovesDecide) {
  EXPECT_EQ(who_can_mate(fen("6Qk/p7/8/8/8/8/8/K7 b - -")), "-B");
  EXPECT_EQ(who_can_mate(fen("6Qk/8/8/8/8/8/8/K7 b - -")), "--");
}

TEST(Winnability, TheFiftyMoveRuleIsLeftAside) {
  EXPECT_EQ(who_can_mate(fen("8/8/2k5/8/8/5R2/8/1K6 w - - 149 200")), "W-");
}

TEST(Winnability, ASmallBudgetGivesNoVerdict) {
  EXPECT_EQ(who_can_mate(Position::initial(), 10), "??");
  EXPECT_EQ(who_can_mate(Position::initial(), 0), "??");
}

TEST(DeadPosition, EndsTheGameWithTheMoveThatLocksIt) {
  Game game{fen("8/2k5/8/p2p2p1/P2P4/6P1/4K3/8 w - -")};
  game.make_move("Kf2").value();
  game.make_move("Kd6").value();
  game.make_move("g4").value();
  EXPECT_EQ(game.outcome().value().ending(), Ending::dead_position);
  EXPECT_EQ(game.result(), "1/2-1/2");
  EXPECT_EQ(game.make_move("Ke6").error().code(), ErrorCode::game_over);
  game.undo().value();
  EXPECT_FALSE(game.is_game_over());
}

TEST(DeadPosition, IsSeenBeforeAForcedCaptureOrStalemate) {
  EXPECT_TRUE(is_plainly_dead(fen("6Qk/8/8/8/8/8/8/K7 b - -")));
  EXPECT_FALSE(is_plainly_dead(fen("6Qk/p7/8/8/8/8/8/K7 b - -")));
}

TEST(DeadPosition, YieldsToStalemateAndInsufficientMaterial) {
  EXPECT_EQ(Game{fen("7k/5Q2/8/8/8/8/8/K7 b - -")}.outcome().value().ending(), Ending::stalemate);
  EXPECT_EQ(Game{fen("7k/8/8/8/8/8/8/KN6 b - -")}.outcome().value().ending(),
            Ending::insufficient_material);
}

TEST(DeadPosition, AnOldGameMayGoOnPastIt) {
  const PgnGame record = parse_pgn("[FEN \"" + std::string{locked} + "\"] 1. Kd2 Kd6 *").value();
  EXPECT_EQ(to_game(record).value().move_history().size(), 2U);
}

TEST(FlagFall, IsADrawIfTheOpponentCannotMateWhateverItsMaterial) {
  const auto result_of_flag_fall = [](std::string_view position) {
    Game game{fen(position), {.time_control = parse_time_control("1+0").value()}};
    game.spend_time(std::chrono::minutes{2});
    EXPECT_EQ(game.outcome().value().ending(), Ending::timeout);
    EXPECT_EQ(to_game(to_pgn_game(game)).value().outcome(), game.outcome());
    return game.result();
  };
  EXPECT_EQ(result_of_flag_fall("6Qk/p7/8/8/8/8/8/K7 b - -"), "1/2-1/2");
  EXPECT_EQ(result_of_flag_fall("7k/p7/8/8/8/8/8/KN6 b - -"), "1-0");
}

}  // namespace
}  // namespace luft
