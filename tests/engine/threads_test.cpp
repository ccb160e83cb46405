// A program of its own, so that the `thread` preset has little to build for ThreadSanitizer.
#include <gtest/gtest.h>

#include <latch>
#include <stdexcept>
#include <thread>

#include "engine/engine_support.hpp"

namespace luft::test {
namespace {

TEST(Threads, ShareOneTableAndGiveLegalLines) {
  Engine engine = small_engine(4);
  for (const Position& position : {Position{}, fen(middlegame), *Position::chess960(100)}) {
    const Analysis analysis = engine.search(position, {.nodes = 40'000, .lines = 2}).value();
    EXPECT_GE(analysis.nodes(), 40'000U);
    for (const Line& line : analysis.lines()) EXPECT_TRUE(is_playable(position, line.moves()));
  }
}

TEST(Threads, FindTheSameMate) {
  const Position position = fen("r6k/6pp/7N/8/8/1Q6/6PP/7K w - -");
  EXPECT_EQ(small_engine(3).search(position, {.mate = 2})->score().mate(), 2);
}

TEST(Threads, AllEndWhenAnotherThreadAsksForAStop) {
  std::stop_source stop;
  std::latch under_way{1};
  const std::jthread stopper{[&] {
    under_way.wait();
    stop.request_stop();
  }};
  SearchOptions options{.stop = stop.get_token()};
  options.on_progress = [&](const Analysis& so_far) {
    if (so_far.depth() == 5) under_way.count_down();
  };
  EXPECT_GE(small_engine(3).search(fen(middlegame), options)->depth(), 5);
}

TEST(Threads, AllEndWhenTheProgressCallbackThrows) {
  Engine engine = small_engine(3);
  const SearchOptions options{.on_progress = [](const Analysis&) { throw std::runtime_error{""}; }};
  EXPECT_THROW((void)engine.search({}, options), std::runtime_error);
  EXPECT_EQ(engine.search({}, {.depth = 4})->depth(), 4);
}

TEST(Threads, MayAskOneOpponentAtOnce) {
  const Opponent shared = Opponent::create(6, 1).value();
  Move other_move{};
  std::thread other{[&] { other_move = shared.choose_move(fen(middlegame)).value(); }};
  const Move move = shared.choose_move(fen(middlegame)).value();
  other.join();
  EXPECT_EQ(move, other_move);
}

}  // namespace
}  // namespace luft::test
