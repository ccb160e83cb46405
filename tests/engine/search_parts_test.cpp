#include <gmock/gmock.h>

#include "engine/engine_support.hpp"
#include "engine/move_picker.hpp"
#include "engine/search_control.hpp"
#include "engine/transposition_table.hpp"
#include "engine/value.hpp"

namespace luft::test {
namespace {

using namespace std::chrono_literals;

TEST(MovePicker, HandsOutEachLegalMoveOnceWhateverTheKiller) {
  const auto history = std::make_unique<detail::History>();
  const auto buffer = std::make_unique<detail::MoveBuffer>();
  detail::ContinuationHistory* const none = history->after_nothing();
  std::array<Move, 2> earlier{};
  play_random_games(4, 12, [&](const Position& position, Move first) {
    const detail::QuietContext context{position.turn(), 0, {none, none, none}};
    const MoveList legal = position.legal_moves();
    Move& stale = earlier[static_cast<int>(position.turn())];
    detail::MovePicker picker{position, *history, *buffer, first, stale, context};
    std::vector<Move> picked;
    for (Move move = picker.next(); move != Move{}; move = picker.next()) picked.push_back(move);
    ASSERT_EQ(picked.front(), first);
    ASSERT_TRUE(std::is_permutation(picked.begin(), picked.end(), legal.begin(), legal.end()))
        << to_fen(position);
    stale = legal[legal.size() / 2];
  });
}

TEST(TranspositionTable, CountsAMateFromThePositionAndNotFromTheRoot) {
  detail::TranspositionTable table{1024};
  detail::TableEntry entry{};
  entry.value = detail::mate_in(7);
  entry.bound = detail::Bound::exact;
  table.store(0x1234'5678'9abc'def0, 4, entry);
  EXPECT_EQ(table.find(0x1234'5678'9abc'def0, 10).value().value, detail::mate_in(13));
  EXPECT_FALSE(table.find(0x1234'5678'9abc'def1, 10));
  table.clear();
  EXPECT_FALSE(table.find(0x1234'5678'9abc'def0, 10));
}

TEST(TimeBudget, LeavesTheOverheadOnTheClock) {
  for (const auto time_left : {-1ms, 0ms, 5ms, 50ms, 4000ms, std::chrono::milliseconds::max()}) {
    for (const auto increment : {0ms, 40ms, 60'000ms}) {
      for (const int moves_to_go : {0, 1, 2, 40}) {
        const auto budget = detail::budget_for({time_left, increment, moves_to_go, 10ms});
        EXPECT_GE(budget.usual, 0us);
        EXPECT_LE(budget.usual, budget.most);
        EXPECT_LE(std::chrono::ceil<std::chrono::milliseconds>(budget.most),
                  std::max(time_left - 10ms, 0ms));
      }
    }
  }
}

TEST(TimeBudget, LastsALongGameWithNoIncrement) {
  std::chrono::microseconds left = 60s;
  for (int move = 0; move < 150; ++move) {
    const SearchClock clock{std::chrono::floor<std::chrono::milliseconds>(left)};
    left -= detail::budget_for(clock).usual + clock.overhead;
  }
  EXPECT_GT(left, 0us);
}

}  // namespace
}  // namespace luft::test
