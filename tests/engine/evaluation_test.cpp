#include <gtest/gtest.h>

#include <memory>
#include <numeric>

#include "engine/engine_support.hpp"
#include "engine/evaluator.hpp"
#include "engine/exchange.hpp"
#include "engine/value.hpp"
#include "support/paths.hpp"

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

// The network's sums one by one, with nothing kept from another position.
int textbook_value(const detail::State& state) {
  using Layout = detail::NetworkLayout;
  const auto& weights = detail::network.weights;
  const int bucket = detail::bucket_of(state);
  std::vector<int> inputs;
  for (const Square square : SquareSet::from_bits(state.occupied())) {
    inputs.push_back(detail::input_at(state, square.index()));
  }
  const auto threats = detail::Threats::in(state);
  for (const Square square : SquareSet::from_bits(threats.squares())) {
    inputs.push_back(detail::input_at(threats, square.index()));
  }
  std::int64_t sum = 0;
  for (const Color side : {Color::white, Color::black}) {
    std::vector<int> neurons{&weights[Layout::hidden_biases],
                             &weights[Layout::output_weights(0, 0)]};
    for (const int input : inputs) {
      const int row = Layout::input_weights(input ^ detail::view_of(state, side));
      for (int index = 0; index < detail::hidden_count; ++index)
        neurons[index] += weights[row + index];
    }
    for (int index = 0; index < detail::hidden_count; ++index) {
      const std::int64_t level = std::clamp(neurons[index], 0, detail::hidden_unit);
      sum += level * level * weights[Layout::output_weights(bucket, side != state.turn) + index];
    }
  }
  sum = sum * detail::centipawns_per_logit / detail::hidden_unit / detail::hidden_unit /
        detail::output_unit;
  const std::array<int, 5> leads = detail::material_leads(state);
  return std::inner_product(leads.begin(), leads.end(), &weights[Layout::piece_values],
                            static_cast<int>(sum) + weights[Layout::output_biases + bucket]);
}

TEST(Evaluation, IsTheSameUpdatedAsAfreshOnEveryPath) {
  on_every_path([] {
    Evaluator used;
    play_random_games(3, 6, [&](const Position& position, Move /*move*/) {
      const detail::State& state = Access::state(position);
      const int value = used.evaluate(state);
      ASSERT_EQ(value, fresh_evaluation(position)) << to_fen(position);
      // Some endings have rules of their own.
      if (position.pieces(Color::white, PieceType::pawn).size() > 2 &&
          position.pieces(Color::black, PieceType::pawn).size() > 2) {
        ASSERT_EQ(value, textbook_value(state)) << to_fen(position);
      }
    });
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

TEST(Evaluation, KnowsThatAPieceAndAPawnBeatABareKing) {
  EXPECT_GT(evaluation_of("4k3/8/8/8/8/8/4P3/1N2K3 w - -"), 400);
  EXPECT_LT(evaluation_of("2b1k3/6p1/8/8/8/8/8/6K1 w - -"), -400);
  EXPECT_LT(evaluation_of("k7/P7/1K6/8/8/8/8/N7 w - -"), 400) << "a rook's pawn and a knight";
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
