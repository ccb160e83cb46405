#include <gtest/gtest.h>

#include <memory>

#include "engine/engine_support.hpp"
#include "engine/evaluator.hpp"
#include "engine/exchange.hpp"
#include "engine/value.hpp"

namespace luft::test {
namespace {

using detail::Access;
using detail::Evaluator;

int fresh_evaluation(const Position& position) {
  return std::make_unique<Evaluator>()->evaluate(Access::state(position));
}

int evaluation_of(std::string_view text) { return fresh_evaluation(fen(text)); }

// The same position with the colours exchanged.
detail::State mirrored(detail::State state) {
  std::swap(state.colors[0], state.colors[1]);
  for (detail::Bitboard* set :
       {&state.colors.front(), &state.colors.back(), &state.pawns, &state.knights, &state.diagonal,
        &state.orthogonal, &state.kings, &state.castling}) {
    detail::Bitboard flipped = 0;
    while (*set != 0) flipped |= detail::bit(detail::pop_lowest(*set) ^ 56);
    *set = flipped;
  }
  state.turn = opposite(state.turn);
  return state;
}

TEST(Evaluation, TreatsBothColoursAlike) {
  const auto evaluator = std::make_unique<Evaluator>();
  play_random_games(
      2, 60,
      [&](const Position& position, Move /*move*/) {
        const detail::State& state = Access::state(position);
        ASSERT_EQ(evaluator->evaluate(state), evaluator->evaluate(mirrored(state)))
            << to_fen(position);
      },
      400);
}

TEST(Evaluation, DoesNotDependOnWhatWasCached) {
  const auto used = std::make_unique<Evaluator>();
  play_random_games(3, 4, [&](const Position& position, Move /*move*/) {
    ASSERT_EQ(used->evaluate(Access::state(position)), fresh_evaluation(position));
  });
}

TEST(Evaluation, NeverLooksLikeAMate) {
  EXPECT_EQ(evaluation_of("7k/8/8/QQQQQ3/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/KQQQQQQQ b - -"),
            -detail::max_evaluation);
}

TEST(Evaluation, KnowsThatSomeLeadsDoNotWin) {
  EXPECT_LT(evaluation_of("4k3/8/8/8/8/8/8/1N2K1N1 w - -"), 100);
  EXPECT_LT(evaluation_of("2b1k3/8/8/8/8/8/8/R3K3 w - -"), 100);
  EXPECT_LT(evaluation_of("7k/8/8/7P/8/8/4B3/4K3 w - -"), 100) << "the wrong bishop";
  EXPECT_GT(evaluation_of("7k/8/8/7P/8/8/3B4/4K3 w - -"), 300) << "the right bishop";
}

TEST(Evaluation, DrivesABareKingToWhereItCanBeMated) {
  EXPECT_GT(evaluation_of("3k4/8/3K4/8/8/8/8/R7 w - -"),
            evaluation_of("8/8/8/3k4/8/3K4/8/R7 w - -"));
  EXPECT_GT(evaluation_of("k7/8/2K5/8/8/8/8/4NB2 w - -"),
            evaluation_of("7k/8/5K2/8/8/8/8/4NB2 w - -"));
}

void expect_exchange(std::string_view text, std::string_view san, int gain) {
  const Position position = fen(text);
  const Move move = parse_move(position, san).value();
  EXPECT_TRUE(detail::exchange_gains(Access::state(position), move, gain)) << san;
  EXPECT_FALSE(detail::exchange_gains(Access::state(position), move, gain + 1)) << san;
}

TEST(Exchange, CountsEveryCaptureThatPays) {
  expect_exchange("4k3/8/8/3p4/8/8/8/3RK3 w - -", "Rxd5", 100);
  expect_exchange("4k3/8/4p3/3p4/8/8/8/3RK3 w - -", "Rxd5", -400);
  expect_exchange("4k3/8/4p3/8/8/8/8/3RK3 w - -", "Rd5", -500);
  expect_exchange("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", 100);
  expect_exchange("1r2k3/P7/8/8/8/8/8/4K3 w - -", "a8=Q", -100);
}

TEST(Exchange, SeesThePieceBehindAndKeepsTheKingOutOfCheck) {
  expect_exchange("3rk3/8/8/3p4/8/8/3R4/3RK3 w - -", "Rxd5", 100);
  expect_exchange("8/8/4k3/3p4/8/8/3R4/3RK3 w - -", "Rxd5", 100);
  expect_exchange("8/8/4k3/3p4/8/8/3R4/4K3 w - -", "Rxd5", -400);
}

}  // namespace
}  // namespace luft::test
