#include <gtest/gtest.h>
#include <unistd.h>

#include <fstream>
#include <functional>
#include <luft/model/game.hpp>
#include <set>

#include "engine/engine_support.hpp"

namespace luft::test {
namespace {

using Mover = std::function<Move(const Position& start, const std::vector<Move>& played)>;

Opponent opponent(int level, std::uint64_t seed = 1) {
  return Opponent::create(level, seed).value();
}

Mover level_mover(int level, std::uint64_t seed = 1) {
  return [=](const Position& start, const std::vector<Move>& played) {
    return opponent(level, seed).choose_move(start, played).value();
  };
}

// Until it ends, or a draw can be claimed.
Game game_between(const Mover& white, const Mover& black, const Position& start = {}) {
  Game game{start};
  std::vector<Move> played;
  while (!game.is_game_over() && !game.claim_draw()) {
    played.push_back((game.position().turn() == Color::white ? white : black)(start, played));
    game.make_move(played.back()).value();
  }
  return game;
}

TEST(Opponent, HasTenLevels) {
  EXPECT_EQ(Opponent::create(0).error().code(), ErrorCode::invalid_argument);
  EXPECT_EQ(Opponent::create(11).error().code(), ErrorCode::invalid_argument);
  EXPECT_EQ(opponent(10, 7).level(), 10);
}

TEST(Opponent, HasNoMoveWhenTheGameIsOver) {
  EXPECT_EQ(opponent(1).choose_move(after("f3 e5 g4 Qh4#")).error().code(), ErrorCode::game_over);
}

TEST(Opponent, RepeatsAGameWithTheSameSeed) {
  const auto final_position = [](std::uint64_t seed) {
    return game_between(level_mover(3, seed), level_mover(1, seed)).position();
  };
  EXPECT_EQ(final_position(1), final_position(1));
  EXPECT_NE(final_position(1), final_position(2));
}

TEST(Opponent, VariesItsOpening) {
  for (const int level : {1, 5, 8}) {
    std::set<std::string> first_moves;
    // People open with e4 or d4 nine times in ten, so a third move takes a while.
    for (int seed = 0; seed < 60 && first_moves.size() < 3; ++seed) {
      first_moves.insert(to_san({}, opponent(level, seed).choose_move({}).value()));
    }
    EXPECT_GE(first_moves.size(), 3U) << "level " << level;
  }
}

TEST(Opponent, PlaysAsAUsedEngineDoesAtItsLevel) {
  Engine engine = small_engine();
  engine.search(fen(middlegame), {.depth = 8}).value();
  for (int seed = 0; seed < 5; ++seed) {
    const SearchOptions options{.level = 6, .seed = static_cast<std::uint64_t>(seed)};
    EXPECT_EQ(engine.search(fen(middlegame), options)->best_move(),
              opponent(6, seed).choose_move(fen(middlegame)).value());
  }
}

TEST(Opponent, NearlyAlwaysTakesAQueenAndMatesInOneFromLevelFour) {
  const std::vector<Move> queen_lost = moves_from({}, "e4 d5 Qg4");
  const std::vector<Move> scholars = moves_from({}, "e4 e5 Bc4 Nc6 Qh5 Nf6");
  int found = 0;
  for (int seed = 0; seed < 10; ++seed) {
    found += opponent(4 + seed % 3, seed).choose_move({}, queen_lost)->to() == "g4"_sq ? 1 : 0;
    found += opponent(4 + seed % 3, seed).choose_move({}, scholars)->to() == "f7"_sq ? 1 : 0;
  }
  EXPECT_GE(found, 18);
}

TEST(Opponent, AtLevelOneSometimesFallsForScholarsMate) {
  const std::vector<Move> played = moves_from({}, "e4 e5 Bc4 Nc6 Qh5");
  int losses = 0;
  for (int seed = 0; seed < 20; ++seed) {
    Position position = after("e4 e5 Bc4 Nc6 Qh5");
    position.play(opponent(1, seed).choose_move({}, played).value()).value();
    losses += analyse(position, {.depth = 1}).score().mate() == 1 ? 1 : 0;
  }
  EXPECT_GT(losses, 0);
  EXPECT_LT(losses, 12);
}

TEST(Opponent, HasARatingForEachLevelAndTakesAnyBetween) {
  for (int level = min_level; level <= max_level; ++level) {
    EXPECT_EQ(opponent(level).rating(), rating_of_level(level).value());
    EXPECT_EQ(opponent(level).level(), level);
  }
  EXPECT_EQ(Opponent::with_rating(1234)->rating(), 1234);
  EXPECT_FALSE(Opponent::with_rating(min_rating - 1));
  EXPECT_FALSE(Opponent::with_rating(max_rating + 1));
  EXPECT_FALSE(small_engine().search(Position{}, {.rating = 0}));
}

TEST(Opponent, AtARatingKeepsToTheMovesThatItIsGiven) {
  const std::vector<Move> odd = moves_from({}, "Na3");
  for (const int rating : {600, 2600}) {
    EXPECT_EQ(small_engine().search(Position{}, {.moves = odd, .rating = rating})->best_move(),
              odd.front());
  }
}

TEST(Opponent, ResignsOnlyWhenItHasBeenLostForTwoMoves) {
  const Position lost = fen("rnb1k1n1/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQq -");
  EXPECT_FALSE(opponent(6).resigns(lost).value());
  EXPECT_TRUE(opponent(6).resigns(lost, moves_from(lost, "e6 e3")).value());
  EXPECT_FALSE(opponent(6).resigns(lost, moves_from(lost, "e6 e3 d6")).value());
  EXPECT_FALSE(opponent(6).resigns({}, moves_from({}, "e4 e5")).value());
}

TEST(Opponent, ThinksLongerOverAHardChoiceAndNeverRisksItsFlag) {
  using namespace std::chrono_literals;
  const auto time_for = [](const Position& position, std::chrono::milliseconds left) {
    return opponent(4).thinking_time({.time_left = left}, position).value();
  };
  EXPECT_LT(time_for({}, 5min), 3s);
  EXPECT_GT(time_for(fen(middlegame), 5min), time_for({}, 5min));
  EXPECT_LT(time_for(fen(middlegame), 5min), 30s);
  EXPECT_LE(time_for(fen(middlegame), 800ms), 100ms);
  EXPECT_EQ(time_for(fen(middlegame), -1s), 0s);
}

TEST(Opponent, BeatsARandomMoverThoughLevelOneMayStalemateIt) {
  std::mt19937 random{1};
  const Mover random_mover = [&](Position position, const std::vector<Move>& played) {
    for (const Move move : played) position.play_unchecked(move);
    const MoveList moves = position.legal_moves();
    return moves[random() % moves.size()];
  };
  EXPECT_EQ(game_between(random_mover, level_mover(4)).result(), "0-1");
  for (int seed = 0; seed < 2; ++seed) {
    const Game game = game_between(random_mover, level_mover(1, seed));
    EXPECT_TRUE(game.result() == "0-1" || game.outcome()->ending() == Ending::stalemate);
  }
}

// This once failed because the fifty-move fade and the learnt correction outweighed progress.
TEST(Opponent, FromLevelFourMatesABareKingWithinFiftyMoves) {
  for (const char* const start : {"8/8/8/4k3/8/8/8/R3K3 w - -", "K7/8/8/8/3k4/8/8/7Q w - -"}) {
    const Game game = game_between(level_mover(4), level_mover(7), fen(start));
    EXPECT_EQ(game.outcome()->ending(), Ending::checkmate) << start;
  }
}

TEST(Opponent, AnswersAtOnceWhenStoppedOrOutOfTime) {
  std::stop_source stop;
  stop.request_stop();
  // One ply does not show the smothered mate, for which the queen must be given up.
  const Position sacrifice = fen("r6k/6pp/7N/8/8/1Q6/6PP/7K w - -");
  const auto choice = [&](const ThinkingOptions& options) {
    return to_san(sacrifice, opponent(10).choose_move(sacrifice, {}, options).value());
  };
  EXPECT_EQ(choice({}), "Qg8+");
  EXPECT_NE(choice({.stop = stop.get_token()}), "Qg8+");
  EXPECT_NE(choice({.clock = SearchClock{}}), "Qg8+");
}

#ifdef __linux__
// Each move has tables of its own. Taken from the heap, they piled up to 200 MB over a match.
TEST(Opponent, GivesItsMemoryBackAfterEachMove) {
#ifdef __has_feature
#if __has_feature(address_sanitizer)
  GTEST_SKIP() << "The sanitizer itself holds on to memory that is freed.";
#endif
#endif
  const auto resident_megabytes = [] {
    std::int64_t size = 0;
    std::int64_t resident = 0;
    std::ifstream{"/proc/self/statm"} >> size >> resident;
    return resident * sysconf(_SC_PAGESIZE) >> 20;
  };
  const std::int64_t before = resident_megabytes();
  std::vector<std::string> kept;
  for (std::size_t move = 0; move < 200; ++move) {
    opponent(1).choose_move(after("e4")).value();
    kept.emplace_back(100 * move, ' ');
  }
  EXPECT_LT(resident_megabytes() - before, 16);
}
#endif

TEST(DrawOffer, IsTakenWhenLosingAndRefusedWhenWinning) {
  for (const char* const turn : {"w", "b"}) {
    const Position position = fen(std::string{"4k3/pppp4/8/8/8/8/PPPP4/R3K3 "} + turn + " - -");
    EXPECT_TRUE(opponent(3).accepts_draw(Color::black, position).value());
    EXPECT_FALSE(opponent(3).accepts_draw(Color::white, position).value());
  }
}

TEST(DrawOffer, InALevelGameIsTakenOnlyOnceThatHasRunItsCourse) {
  EXPECT_FALSE(opponent(5).accepts_draw(Color::black, {}, moves_from({}, "e4 e5")).value());
  EXPECT_TRUE(opponent(5).accepts_draw(Color::black, fen("r3k3/8/8/8/8/8/8/4K2R w - -")).value());
}

}  // namespace
}  // namespace luft::test
