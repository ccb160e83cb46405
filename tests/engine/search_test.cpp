#include <gmock/gmock.h>

#include <luft/model/game.hpp>
#include <set>

#include "engine/engine_support.hpp"

namespace luft::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

TEST(Search, FindsTheShortestMateAndItsWholeLine) {
  // Legal's mate, and a smothered mate.
  const Position legal = after("e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1");
  EXPECT_EQ(analyse(legal, {.depth = 6}).lines()[0].moves(), moves_from(legal, "Bxf7+ Ke7 Nd5#"));
  const Position smothered = fen("r6k/6pp/8/4N3/8/1Q6/6PP/7K w - -");
  const Analysis analysis = analyse(smothered, {.depth = 14});
  EXPECT_EQ(analysis.score().mate(), 4);
  EXPECT_EQ(analysis.best_move(), parse_move(smothered, "Nf7+").value());
}

TEST(Search, SeesAQuietMateAgainstACorneredKingEarly) {
  for (const char* const start : {"4k3/p1P1bpp1/b2p4/8/2P4p/1P1Q4/P4PPP/1R2R1K1 w - - 0 25",
                                  "1B1k4/4RB1p/8/2p5/8/PP4P1/2P4P/4R2K w - - 0 34"}) {
    EXPECT_GT(analyse(fen(start), {.depth = 5}).score().mate(), 0) << start;
  }
}

TEST(Search, CountsTheMovesUntilItIsMated) {
  const Analysis analysis = analyse(fen("7k/8/6K1/8/8/8/8/R7 b - -"), {.depth = 6});
  EXPECT_EQ(analysis.score().mate(), -1);
  EXPECT_EQ(analysis.score().centipawns(), std::nullopt);
  EXPECT_EQ(to_string(analysis.score()), "#-1");
  EXPECT_EQ(to_string(-analysis.score()), "#1");
  EXPECT_LT(analysis.score(), Score{});
}

TEST(Search, ScoresAreWrittenInPawns) {
  EXPECT_EQ(to_string(Score{}), "0.00");
  const Score lead = analyse(fen("4k3/pppp4/8/8/8/8/PPPP4/R3K3 w - -"), {.depth = 2}).score();
  const std::string pawns = to_string(lead);
  EXPECT_TRUE(pawns.front() == '+' && pawns.find('.') == pawns.size() - 3) << pawns;
  EXPECT_NEAR(std::stod(to_string(-lead)) * 100, -lead.centipawns().value(), 0.01);
}

TEST(Search, HasNoMoveInCheckmateOrStalemate) {
  const Analysis mated = analyse(after("f3 e5 g4 Qh4#"), {});
  EXPECT_EQ(mated.best_move(), std::nullopt);
  EXPECT_EQ(mated.score().mate(), 0);
  const Analysis stalemated = analyse(fen("7k/5Q2/6K1/8/8/8/8/8 b - -"), {});
  EXPECT_TRUE(stalemated.lines().empty());
  EXPECT_EQ(stalemated.score(), Score{});
}

TEST(Search, MatesABareKingWithEachSetOfPiecesThatCan) {
  for (const char* const start : {"K7/8/8/8/3k4/8/8/7Q w - -", "8/8/8/4k3/8/8/8/R3K3 w - -",
                                  "8/8/8/4k3/8/8/8/2B1KB2 w - -", "8/8/8/4k3/8/8/8/1N2KB2 w - -"}) {
    Game game{fen(start)};
    Engine engine = small_engine();
    while (!game.is_game_over() && !game.claim_draw()) {
      const std::uint64_t nodes = game.position().turn() == Color::white ? 40'000 : 4'000;
      game.make_move(engine.search(game, {.nodes = nodes})->best_move().value()).value();
    }
    EXPECT_EQ(game.outcome()->ending(), Ending::checkmate) << start;
  }
}

TEST(Search, SeesThatABareKingCanTakeWhatIsPromoted) {
  for (const char* const drawn : {"8/6kP/4K3/8/8/8/2B5/8 w - -", "7k/8/6KP/8/8/8/8/5B2 w - -"}) {
    EXPECT_THAT(analyse(fen(drawn), {.depth = 12}).score().centipawns(),
                testing::Optional(testing::Lt(50)));
  }
}

TEST(Search, UnderpromotesWhenAQueenWouldStalemate) {
  EXPECT_EQ(best_san(fen("8/5P1k/5K2/8/8/8/8/8 w - -"), {.depth = 8}), "f8=R");
}

TEST(Search, MatesByCastlingInChess960) {
  const Position position = fen960("4rkr1/4p1p1/8/8/8/8/8/6KR w H -");
  EXPECT_THAT(analyse(position, {.depth = 4}).score().mate(), testing::Optional(1));
}

TEST(Search, SavesALostGameByTheThirdRepetitionOnly) {
  const Position start = fen("6k1/3q1ppp/8/8/8/8/5PPP/1N4K1 b - -");
  const auto score_after = [&](const std::string& text) {
    return small_engine().search(start, moves_from(start, text), {.depth = 1})->score();
  };
  EXPECT_LT(score_after("Qe7 Kf1 Qd7"), Score{});
  EXPECT_EQ(score_after("Qe7 Kf1 Qd7 Kg1 Qe7 Kf1 Qd7"), Score{});
}

TEST(Search, SeesAPerpetualCheck) {
  EXPECT_EQ(analyse(fen("6k1/6p1/8/7Q/8/8/rrq3PP/7K w - -"), {.depth = 10}).score(), Score{});
}

TEST(Search, KnowsTheFiftyMoveRuleAndThatMateComesFirst) {
  EXPECT_EQ(analyse(fen("8/8/8/3k4/8/8/8/R3K3 w - - 97 90"), {.depth = 8}).score(), Score{});
  EXPECT_EQ(analyse(fen("7k/8/6K1/8/8/8/8/R7 w - - 99 90"), {.depth = 4}).score().mate(), 1);
}

TEST(Search, LinesAreLegalDistinctAndBestFirst) {
  Engine engine = small_engine();
  int visited = 0;
  play_random_games(5, 6, [&](const Position& position, Move /*move*/) {
    if (++visited % 6 != 0) return;
    const Analysis analysis = engine.search(position, {.depth = 4, .lines = 3}).value();
    ASSERT_EQ(analysis.lines().size(), std::min<std::size_t>(3, position.count_legal_moves()));
    std::set<std::string> first_moves;
    Score previous = analysis.score();
    for (const Line& line : analysis.lines()) {
      ASSERT_TRUE(is_playable(position, line.moves())) << to_fen(position);
      ASSERT_TRUE(first_moves.insert(to_uci(position, line.moves()[0])).second);
      ASSERT_LE(line.score(), std::exchange(previous, line.score()));
    }
  });
}

TEST(Search, ConsidersOnlyTheGivenMoves) {
  const Position position = fen("7k/8/6K1/8/8/8/8/R7 w - -");
  EXPECT_EQ(best_san(position, {.depth = 4, .moves = moves_from(position, "Rb1")}), "Rb1");
}

TEST(Search, RepeatsItselfAfterClearing) {
  Engine engine = small_engine();
  const Analysis first = engine.search(fen(middlegame), {.depth = 9}).value();
  EXPECT_NE(engine.search(fen(middlegame), {.depth = 9})->nodes(), first.nodes());
  engine.clear();
  EXPECT_EQ(engine.search(fen(middlegame), {.depth = 9})->nodes(), first.nodes());
}

TEST(SearchLimits, TheFirstToBeReachedEndsIt) {
  EXPECT_EQ(analyse(fen(middlegame), {.depth = 5, .nodes = 10'000'000}).depth(), 5);
  EXPECT_EQ(analyse(fen(middlegame), {.depth = 50, .nodes = 12'345, .time = 1h}).nodes(), 12'345U);
  EXPECT_LT(analyse(fen("7k/8/6K1/8/8/8/8/R7 w - -"), {.depth = 50, .mate = 1}).depth(), 3);
}

TEST(SearchLimits, OnePlyIsSearchedWhateverTheLimit) {
  std::stop_source stopped;
  stopped.request_stop();
  const Position position = after("e4 e5 Nf3 Qh4");
  for (const SearchOptions& options : std::vector<SearchOptions>{{.nodes = 0},
                                                                 {.time = 0ms},
                                                                 {.clock = SearchClock{-5ms}},
                                                                 {.stop = stopped.get_token()}}) {
    EXPECT_EQ(best_san(position, options), "Nxh4");
  }
}

TEST(SearchLimits, HoldEvenWhenOnePlyIsEndless) {
  const Position melee = fen("k7/pp6/qqqqqqqq/QqQqQqQq/qQqQqQqQ/QQQQQQQQ/6PP/7K w - -");
  const Analysis analysis = analyse(melee, {.nodes = 1, .lines = 5});
  EXPECT_LT(analysis.nodes(), 10'000U);
  EXPECT_TRUE(melee.is_legal(analysis.best_move().value()));
}

TEST(SearchLimits, OnePlyIsLittleWorkAmongManyQueens) {
  for (const char* text : {"rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w KQkq -",
                           "k7/pp6/qqqqqqqq/QqQqQqQq/qQqQqQqQ/QQQQQQQQ/6PP/7K w - -",
                           "qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ w - -"}) {
    EXPECT_LT(analyse(fen(text), {.depth = 1}).nodes(), 500'000U) << text;
  }
}

TEST(SearchLimits, LookingForAMateThatIsNotThereEnds) {
  EXPECT_EQ(analyse(fen("4k3/4p3/8/8/8/8/4P3/4K3 w - -"), {.mate = 1}).score().mate(),
            std::nullopt);
}

TEST(SearchLimits, TheClockWaitsForThePonderHit) {
  std::stop_source hit;
  SearchOptions options{.clock = SearchClock{0ms}, .ponder_hit = hit.get_token()};
  options.on_progress = [&](const Analysis& so_far) {
    if (so_far.depth() == 6) hit.request_stop();
  };
  EXPECT_EQ(analyse(fen(middlegame), options).depth(), 6);
}

TEST(SearchProgress, ComesAfterEachDepthAndMayStopTheSearch) {
  std::stop_source stop;
  std::vector<int> depths;
  SearchOptions options{.stop = stop.get_token()};
  options.on_progress = [&](const Analysis& so_far) {
    depths.push_back(so_far.depth());
    if (so_far.depth() == 4) stop.request_stop();
  };
  EXPECT_EQ(analyse(Position{}, options).depth(), 4);
  EXPECT_THAT(depths, testing::ElementsAre(1, 2, 3, 4));
}

TEST(SearchRefusals, NameTheOptionThatIsOutOfRange) {
  Engine engine = small_engine();
  EXPECT_THAT(engine.search({}, {.depth = 0}).error().message(), HasSubstr("depth"));
  EXPECT_THAT(engine.search({}, {.mate = -1}).error().message(), HasSubstr("mate"));
  EXPECT_THAT(engine.search({}, {.lines = 0}).error().message(), HasSubstr("lines"));
  EXPECT_THAT(engine.search({}, {.level = 11}).error().message(),
              HasSubstr("from 1 to 10, not 11"));
  EXPECT_THAT(Engine::create({.hash_megabytes = 0}).error().message(), HasSubstr("hash"));
  EXPECT_EQ(Engine::create({.threads = 257}).error().code(), ErrorCode::invalid_argument);
}

TEST(SearchRefusals, NameThePlyOfAnIllegalMove) {
  const Move e4 = parse_move({}, "e4").value();
  const std::vector twice{e4, e4};
  EXPECT_THAT(small_engine().search({}, twice, {.depth = 1}).error().message(), HasSubstr("Ply 2"));
  EXPECT_FALSE(small_engine().search(after("e4"), {.depth = 1, .moves = {e4}}));
}

}  // namespace
}  // namespace luft::test
