#include "pgn_support.hpp"

namespace luft::test {
namespace {

TEST(PgnBoundaries, ATagEndsAGameThatHasNoResult) {
  EXPECT_THAT(reading("[Event \"a\"] 1. e4 [Event \"b\"] 1. d4"),
              ElementsAre("1. e4 *", "1. d4 *"));
}

TEST(PgnBoundaries, MoveOneAfterABlankLineStartsAGame) {
  EXPECT_THAT(reading("1. e4 e5\n\n1. d4\r\n\r\n1.c4\r\r1 Nf3"),
              ElementsAre("1. e4 e5 *", "1. d4 *", "1. c4 *", "1. Nf3 *"));
}

TEST(PgnBoundaries, ABlankLineAloneEndsNothing) {
  EXPECT_THAT(
      reading("[A \"a\"]\n\n\n{c}\n\n1. e4\n\n(\n\n1. d4)\n\n1... e5\n\n2. Nf3\n\nNc6\n\n1-0"),
      ElementsAre("{c} 1. e4 (1. d4) 1... e5 2. Nf3 Nc6 1-0"));
  EXPECT_THAT(reading("1. e4\n\n1. ... e5 *\n1. d4\n\n1… d5"),
              ElementsAre("1. e4 e5 *", "1. d4 d5 *"));
}

TEST(PgnBoundaries, GamesNeedNoTagsOrLineEndsBetweenThem) {
  EXPECT_THAT(reading("1. e4 1-0 1. d4 0-1 c4 c5 *[Event \"x\"]*"),
              ElementsAre("1. e4 1-0", "1. d4 0-1", "1. c4 c5 *", "*"));
}

TEST(PgnBoundaries, AResultAloneIsAGameOnlyInAFileOfItsOwn) {
  EXPECT_THAT(reading("{c} 1-0\n"), ElementsAre("{c} 1-0"));
  EXPECT_THAT(reading("1. e4 1-0 1-0\n\n*\n\n1. d4 *"), ElementsAre("1. e4 1-0", "1. d4 *"));
  EXPECT_THAT(reading(" \n\n"), IsEmpty());
}

TEST(PgnBoundaries, ProseAroundGamesIsNoGame) {
  for (const char* prose : {"Round 2 (1-0)", "1. Round", "2024 club championship", "-----", "* * *",
                            "e4 openings", "[Part two]", "# notes {unclosed", "</pre>", "B90"}) {
    const std::string game = "[Event \"x\"]\n\n1. e4 1-0\n";
    EXPECT_THAT(reading(concat(prose, "\n", game, prose, "\n\n", game, "\n", prose, "\n")),
                ElementsAre("1. e4 1-0", "1. e4 1-0"))
        << prose;
  }
}

TEST(PgnBoundaries, ProseMayFollowAGameWithoutAResult) {
  EXPECT_THAT(reading("[Event \"a\"]\n1. e4\n\nSecond game\n\n[Event \"b\"]\n1. d4 *"),
              ElementsAre("1. e4 *", "1. d4 *"));
  EXPECT_THAT(reading("1. e4\n\nOops e5 2. Nf3 *"), ElementsAre("1. e4 * <3:1 invalid-notation>"));
}

TEST(PgnBoundaries, ATagMayFollowProseInItsLine) {
  EXPECT_EQ(one_game("<pre>[Event \"x\"]\n1. e4 *").tag("Event"), "x");
}

TEST(PgnBoundaries, ProseOrUnnumberedMovesHideNoGameInTheSameLine) {
  EXPECT_THAT(reading("[Event \"a\"] e4 * the end [Event \"b\"] d4 * [Event \"c\"]\n*"),
              ElementsAre("1. e4 *", "1. d4 *", "*"));
}

TEST(PgnBoundaries, SkippedProseWithMovesIsAWarning) {
  EXPECT_THAT(one_game("Spanish: 1. e4 e5\n\n1. d4 *").warnings().at(0).message(),
              HasSubstr("Spanish"));
}

TEST(PgnBoundaries, ABadFirstMoveDoesNotTurnAGameIntoProse) {
  EXPECT_THAT(reading("1. e9 e5 2. Nf3 *"), ElementsAre("* <1:4 invalid-notation>"));
}

TEST(PgnBoundaries, CommentsBetweenGamesStayWithTheNearerOne) {
  EXPECT_THAT(reading("{a}\n[Event \"1\"]\n1. e4 1-0 {b}\n\n; c\n[Event \"2\"]\n{d}\n[Site "
                      "\"s\"]\n1. d4 *\n\n{e}"),
              ElementsAre("{a} 1. e4 {b} 1-0", "{c d} 1. d4 {e} *"));
}

TEST(PgnBoundaries, ACommentMayLookLikeTags) {
  EXPECT_THAT(reading("1. e4 {as in 1-0\n\n[Event \"x\"]\n[Site \"y\"]\n\n1. d4 *\n} e5 *").at(0),
              testing::EndsWith("1. d4 *} 1... e5 *"));
}

TEST(PgnBoundaries, AnUnclosedCommentOrVariationSwallowsNoGame) {
  const std::string next = "\n\n[Event \"b\"]\n1. d4 {fine} *";
  EXPECT_THAT(reading("1. e4 {oops e5 1-0" + next),
              ElementsAre("1. e4 * <1:7 invalid-pgn>", "1. d4 {fine} *"));
  EXPECT_THAT(reading("1. e4 (1. c4 e5 1-0" + next),
              ElementsAre("1. e4 (1. c4 e5) 1-0 <1:7 invalid-pgn>", "1. d4 {fine} *"));
}

TEST(PgnBoundaries, AResultInsideAVariationEndsNothing) {
  EXPECT_THAT(reading("1. e4 (1. f3 e5 2. g4 Qh4# 0-1) e5 1-0"),
              ElementsAre("1. e4 (1. f3 e5 2. g4 Qh4#) 1... e5 1-0"));
}

TEST(PgnBoundaries, TagsAloneAreAGameThatEndsAtTheBlankLineBeforeARepeat) {
  const auto games =
      games_in("[White \"a\"]\n\n[Event \"e\"]\n[White \"b\"]\n[Event \"f\"]\n1. e4 *");
  ASSERT_EQ(games.size(), 3U);
  EXPECT_EQ(games[0].tags().size(), 1U);
  EXPECT_EQ(games[1].tag("Event"), "e");
  EXPECT_EQ(games[2].tag("Event"), "f");
}

TEST(PgnBoundaries, ATagRepeatedWithinOneBlockIsKeptTwice) {
  const PgnGame game =
      one_game("[Event \"e\"]\n[Annotator \"a\"]\n[ECO \"A00\"]\n[Annotator \"b\"]\n*");
  EXPECT_EQ(game.tag("Annotator"), "b");
  EXPECT_THAT(to_pgn(game), HasSubstr("[Annotator \"a\"]\n[Annotator \"b\"]\n"));
}

TEST(PgnBoundaries, AFileThatIsCutOffSaysSo) {
  for (const char* text :
       {"[Eve", "[Event \"Op", "1. e4 e5 2.", "1. e4 e5 2. N", "1. e4 e5 2. Nf\n", "1. e4 {so",
        "1. e4 (1. d4", "1. e4 1/2-1", "1. e4 1-", "1. e4 $", "1. e4 O-"}) {
    const PgnGame game = one_game(text);
    ASSERT_EQ(game.errors().size(), 1U) << text;
    EXPECT_EQ(game.errors()[0].code(), ErrorCode::cut_off) << text;
  }
}

TEST(PgnBoundaries, AMissingResultIsAWarning) {
  const PgnGame game = one_game("[Result \"1-0\"]\n1. e4");
  EXPECT_THAT(game.errors(), IsEmpty());
  EXPECT_EQ(game.warnings().size(), 1U);
  EXPECT_EQ(game.result(), PgnResult::white_wins);
}

}  // namespace
}  // namespace luft::test
