#include <luft/coach/report.hpp>

#include "coach/coach_support.hpp"

namespace luft::test {
namespace {

TEST(Review, JudgesByTheMoversLossOfExpectedScore) {
  const auto judgement = [](int lost) {
    const Review review = review_with(record_of("1. e4 e5"), {0, -lost, 0});
    EXPECT_EQ(review.moves()[0].judgement(), review.moves()[1].judgement());
    return review.moves()[0].judgement();
  };
  EXPECT_EQ(judgement(-500), std::nullopt);
  EXPECT_EQ(judgement(29), std::nullopt);
  EXPECT_EQ(judgement(30), Judgement::inaccuracy);
  EXPECT_EQ(judgement(58), Judgement::inaccuracy);
  EXPECT_EQ(judgement(59), Judgement::mistake);
  EXPECT_EQ(judgement(88), Judgement::mistake);
  EXPECT_EQ(judgement(89), Judgement::blunder);
}

TEST(Review, GivesEachMoveWithTheMoversScores) {
  const Review review = review_with(record_of("1. e4 e5"), {10, 20, 300});
  ASSERT_TRUE(review.is_complete());
  const ReviewedMove& reply = review.moves().at(1);
  EXPECT_EQ(reply.ply(), 2U);
  EXPECT_EQ(reply.position_before(), after("e4"));
  EXPECT_EQ(to_san(after("e4"), reply.move()), "e5");
  EXPECT_EQ(to_movetext(after("e4"), reply.best_line().moves()), "1... h6");
  EXPECT_EQ(reply.score_before().centipawns(), -20);
  EXPECT_EQ(reply.score_after().centipawns(), -300);
}

TEST(Review, NeverFaultsTheAnalysersOwnChoice) {
  EXPECT_EQ(review_with(record_of("1. e4 h6"), {0, 0, 900}).moves()[1].judgement(), std::nullopt);
}

TEST(Review, FaultsAShortMateEvenInADecidedGame) {
  const auto judgement = [](Score before, Score after) {
    ScriptedAnalyser analyser{std::vector{before, after}};
    return Review::of(record_of("1. e4"), analyser)->moves()[0].judgement();
  };
  EXPECT_EQ(judgement(Score::from_centipawns(-800), Score::from_mate(-1)), Judgement::mistake);
  EXPECT_EQ(judgement(Score::from_centipawns(-1500), Score::from_mate(-1)), Judgement::inaccuracy);
  EXPECT_EQ(judgement(Score::from_centipawns(-1500), Score::from_mate(-9)), std::nullopt);
  EXPECT_EQ(judgement(Score::from_mate(2), Score::from_centipawns(900)), Judgement::mistake);
}

TEST(Review, LooksDeeperOnlyAroundADoubtfulMove) {
  ScriptedAnalyser analyser{std::vector{0, 0, 85, 85}};
  ASSERT_TRUE(Review::of(record_of("1. e4 e5 2. d4"), analyser, {.nodes = 600}));
  EXPECT_THAT(analyser.searches, ElementsAre(Pair(3, 100), Pair(2, 100), Pair(1, 100), Pair(2, 600),
                                             Pair(1, 600), Pair(0, 100)));
}

TEST(Review, LooksDeepestAtAMoveThatMayOrMayNotBeAMistake) {
  ScriptedAnalyser analyser{std::vector{0, -55}};
  ASSERT_TRUE(Review::of(record_of("1. e4"), analyser, {.nodes = 600}));
  EXPECT_THAT(analyser.searches, ElementsAre(Pair(1, 100), Pair(0, 100), Pair(1, 600), Pair(0, 600),
                                             Pair(1, 1200), Pair(0, 1200)));
}

TEST(Review, LooksDeepestAtABlunderOnlyIfItHasNoConcreteReason) {
  const auto most_nodes = [](std::string_view pgn) {
    ScriptedAnalyser analyser{std::vector{300, 0}};
    EXPECT_EQ(Review::of(record_of(pgn), analyser, {.nodes = 600})->moves()[0].judgement(),
              Judgement::blunder);
    return analyser.searches.back().second;
  };
  EXPECT_EQ(most_nodes("1. e4"), 1200U);
  // White has missed h3, which is mate.
  EXPECT_EQ(most_nodes("[FEN \"8/7p/8/5ppb/5pkn/8/5PPP/6K1 w - - 0 1\"] 1. Kh1"), 600U);
}

TEST(Review, TurningPointsChangeWhoIsWinning) {
  const Review review = review_with(record_of("1. e4 e5 2. d4 d5"), {0, -150, 250, 250, 900});
  EXPECT_THAT(review.turning_points(), ElementsAre(2));
}

TEST(Review, ReportsProgress) {
  ScriptedAnalyser analyser{std::vector{0, 0, 0}};
  std::vector<std::pair<std::size_t, std::size_t>> progress;
  const auto note = [&](std::size_t done, std::size_t total) {
    progress.emplace_back(done, total);
  };
  ASSERT_TRUE(Review::of(record_of("1. e4 e5"), analyser, {.on_progress = note}));
  EXPECT_THAT(progress, ElementsAre(Pair(1, 3), Pair(2, 3), Pair(3, 3)));
}

TEST(Review, OneThatIsStoppedHoldsAndWritesWhatWasDone) {
  PgnGame record = record_of("1. e4 e5 2. d4");
  StopSource source;
  const auto stop_early = [&](std::size_t done, std::size_t) {
    if (done == 2) source.request_stop();
  };
  const Review review =
      review_with(record, {1, 2, 3, 4}, {.stop = source.get_token(), .on_progress = stop_early});
  EXPECT_FALSE(review.is_complete());
  ASSERT_EQ(review.moves().size(), 1U);
  review.write_to(record, {.explanations = false}).value();
  EXPECT_EQ(record, record_of("1. e4 e5 2. d4 {[%eval 0.04] [%reviewed]}"));
}

TEST(Review, SaysWhyItCannotBeMade) {
  ScriptedAnalyser analyser{std::vector{0}};
  EXPECT_EQ(Review::of(record_of("1. e4"), analyser).error().message(), "No more.");
  EXPECT_THAT(Review::of(record_of("1. e4 -- 2. d4"), analyser).error().message(),
              HasSubstr("Ply 2 of the mainline is a null move"));
  const Move e4 = parse_move({}, "e4").value();
  EXPECT_THAT(Review::of({}, std::array{e4, e4}, analyser).error().message(),
              HasSubstr("Ply 2 is illegal"));
}

TEST(Review, IsWrittenAsEvaluationsGlyphsVariationsAndVerdicts) {
  PgnGame record = record_of("1. e4! {Mine} e5");
  review_with(record, {0, -300, 0}).write_to(record, {.explanations = false}).value();
  EXPECT_EQ(record,
            record_of("{[%eval 0.00] [%reviewed]} 1. e4! {Mine [%eval -3.00] [%reviewed] [%review "
                      "blunder h3 unmarked]} "
                      "(1. h3) e5?? {[%eval 0.00] [%reviewed] [%review blunder h6]} (1... h6)"));
  const ReviewVerdict verdict = ReviewVerdict::read_from(record.last()).value();
  EXPECT_EQ(verdict.judgement(), Judgement::blunder);
  EXPECT_EQ(to_san(after("e4"), verdict.better_move()), "h6");
}

TEST(Review, ReplacesItsOwnSentencesAndNoOneElses) {
  PgnGame record = record_of("1. e4 ({Mine} 1. h3) e5");
  review_with(record, {0, -300, 0}).write_to(record).value();
  PgnComment& shared = record.root().next()->alternative()->comment_before();
  PgnComment& edited = record.last().alternative()->comment_before();
  EXPECT_THAT(shared.prose(), testing::StartsWith("Mine Luft: After e4"));
  std::string text = edited.text();
  edited = PgnComment{text.insert(text.find(" [%"), " I agree.")};

  review_with(record, {0, 0, 0}).write_to(record).value();
  EXPECT_EQ(shared.text(), "Mine");
  EXPECT_THAT(edited.text(), testing::EndsWith("I agree."));
}

TEST(Review, MaySkipTheFirstMoves) {
  ScriptedAnalyser analyser{std::vector{0, 0, 0, -300}};
  const Review review =
      Review::of(record_of("1. e4 e5 2. d4"), analyser, {.skipped_plies = 2}).value();
  ASSERT_EQ(review.moves().size(), 1U);
  EXPECT_EQ(review.moves()[0].ply(), 3U);
  EXPECT_THAT(analyser.searches, testing::Each(Pair(testing::Ge(2U), testing::_)));
}

TEST(Review, ReplacesAnEarlierOne) {
  PgnGame record = record_of("1. e4 e5");
  review_with(record, {0, -300, 0}).write_to(record, {.explanations = false}).value();
  review_with(record, {0, -40, -40}).write_to(record, {.explanations = false}).value();
  EXPECT_EQ(
      record,
      record_of(
          "{[%eval 0.00] [%reviewed]} 1. e4?! {[%eval -0.40] [%reviewed] [%review inaccuracy h3]} "
          "(1. h3) e5 {[%eval -0.40] [%reviewed]} (1... h6)"));
}

TEST(Review, LeavesAnAnnotatorsEvaluationAndGlyph) {
  PgnGame record = record_of("1. e4?? {[%eval 0.25,30]}");
  EXPECT_EQ(reviewed_evaluation(record.last()), std::nullopt);
  review_with(record, {0, -300}).write_to(record, {.explanations = false}).value();
  review_with(record, {0, -10}).write_to(record).value();
  EXPECT_EQ(
      record,
      record_of("{[%eval 0.00] [%reviewed]} 1. e4?? {[%eval 0.25,30] [%reviewed -0.10]} (1. h3)"));
  EXPECT_EQ(reviewed_evaluation(record.last()), PgnEvaluation::from_centipawns(-10));
  EXPECT_EQ(reviewed_evaluation(record.root()), PgnEvaluation::from_centipawns(0));
}

TEST(Review, TheBetterLineStartsWithTheExplanation) {
  PgnGame record = record_of("1. e4 {Mine}");
  review_with(record, {0, -300}).write_to(record).value();
  EXPECT_EQ(record.last().comment().prose(), "Mine");
  EXPECT_EQ(
      record.last().alternative()->comment_before().text(),
      "Luft: After e4, White is losing. After h3, the game would be about level. [%explained 67]");
}

TEST(Review, IsWrittenOnlyAsFarAsTheGameIsTheSame) {
  const Review review = review_with(record_of("1. e4 e5 2. d4"), {1, 2, 3, 4});
  PgnGame changed = record_of("1. e4 c5 2. d4");
  review.write_to(changed).value();
  EXPECT_EQ(changed,
            record_of("{[%eval 0.01] [%reviewed]} 1. e4 {[%eval 0.02] [%reviewed]} c5 2. d4"));
  PgnGame other{after("a3")};
  EXPECT_EQ(review.write_to(other).error().code(), ErrorCode::invalid_argument);
}

TEST(ReviewVerdict, OneThatCannotBeReadIsNone) {
  const PgnGame record = record_of(
      "{[%review blunder e4]} 1. e4 {[%review blunder Ke2]} e5 {[%review howler d5]} 2. d4 "
      "{[%review mistake]} d5");
  for (const PgnNode* node = &record.root(); node != nullptr; node = node->next()) {
    EXPECT_FALSE(ReviewVerdict::read_from(*node)) << node->san();
  }
}

TEST(Review, TheEngineFindsTheMoveThatAllowsMate) {
  PgnGame record = record_of("1. f3 e5 2. g4 Qh4#");
  Engine engine;
  const Review review = Review::of(record, engine, {.nodes = 2'000}).value();
  EXPECT_EQ(review.moves()[2].judgement(), Judgement::blunder);
  EXPECT_EQ(review.moves()[2].score_after().mate(), -1);
  EXPECT_EQ(review.moves()[3].judgement(), std::nullopt);
  review.write_to(record, {.explanations = false}).value();
  EXPECT_TRUE(record.last().comment().empty());
}

TEST(Review, IsReadBackFromARecordAsFarAsThatIsReviewed) {
  PgnGame record = parse_pgn("1. e4 { [%eval 0.2] } e5 2. Bc4 Nc6 3. Qh5 Nf6 *").value();
  EXPECT_FALSE(Review::read_from(record));
  Engine engine;
  const Review review = Review::of(record, engine, {.nodes = 2000}).value();
  review.write_to(record).value();
  record.last().add(parse_move(record.last().position(), "a3").value()).value();

  const Review read = Review::read_from(parse_pgn(to_pgn(record)).value()).value();
  EXPECT_EQ(read.moves().size(), 6U);
  EXPECT_EQ(read.moves().back().judgement(), Judgement::blunder);
  EXPECT_EQ(read.turning_points(), review.turning_points());
  EXPECT_EQ(MoveTally(read, Color::black).accuracy(), MoveTally(review, Color::black).accuracy());
}

}  // namespace
}  // namespace luft::test
