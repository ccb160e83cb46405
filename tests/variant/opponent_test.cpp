#include "variant/variant_support.hpp"

namespace luft::variants::test {
namespace {

std::string choice(const Position& position, int level) {
  return to_san(position, Opponent::create(level)->choose_move(Game{position}).value());
}

TEST(VariantOpponent, WinsByEachVariantsOwnRule) {
  EXPECT_EQ(choice(fen(crazyhouse(), "6rk/6pp/8/8/8/8/8/4K3[N] w"), 1), "N@f7#");
  EXPECT_EQ(choice(fen(atomic(), "4k3/5p2/8/4N3/8/8/8/4K3 w"), 1), "Nxf7#");
  EXPECT_EQ(choice(fen(king_of_the_hill(), "4k3/8/8/8/8/2K5/1n6/8 w"), 1), "Kd4#");
  EXPECT_EQ(choice(fen(three_check(), "4k3/3ppp2/8/8/8/8/n7/KR6 w - - 1+3"), 1), "Rb8#");
  EXPECT_EQ(choice(fen(antichess(), "r7/8/8/8/8/8/1P6/8 b"), 3), "Ra3");
}

TEST(VariantOpponent, KnowsWhatAUsersPieceIsWorth) {
  Rules rules;
  rules.add<Fairy>('Z', "amazon", slide(0, 1) + slide(1, 1) + leap(1, 2));
  rules.add<Fairy>('W', "wazir", leap(0, 1));
  const Variant variant = Variant::create(rules).value();
  EXPECT_EQ(choice(fen(variant, "7k/8/8/2w1z3/3P4/8/8/1K6 w"), 3), "dxe5");
  EXPECT_EQ(choice(fen(variant, "7k/8/8/2z1w3/3P4/8/8/1K6 w"), 3), "dxc5");
}

TEST(VariantOpponent, BeatsRandomMovesInEveryVariant) {
  const Opponent computer = Opponent::create(2).value();
  for (const Variant& variant : all_built_in()) {
    std::mt19937 random{4};
    Game game{variant};
    while (!game.is_game_over() && game.move_history().size() < 300) {
      const std::vector<Move> moves = game.legal_moves();
      const bool is_computers_turn = game.position().turn() == Color::black;
      game.make_move(is_computers_turn ? computer.choose_move(game).value()
                                       : moves[random() % moves.size()])
          .value();
    }
    EXPECT_EQ(game.result(), "0-1") << variant.name();
  }
}

TEST(VariantOpponent, RepeatsItsChoiceForASeed) {
  const Game game{capablanca()};
  const auto move = [&](std::uint64_t seed) {
    return Opponent::create(1, seed)->choose_move(game).value();
  };
  EXPECT_EQ(move(1), move(1));
  EXPECT_FALSE(move(1) == move(2) && move(2) == move(3));
}

TEST(VariantOpponent, TakesADrawOnlyWhenItStandsWorse) {
  const Game game{fen(los_alamos(), "3k2/pp4/6/6/PP4/2QK2 w")};
  EXPECT_TRUE(Opponent::create(2)->accepts_draw(Color::black, game).value());
  EXPECT_FALSE(Opponent::create(2)->accepts_draw(Color::white, game).value());
}

TEST(VariantOpponent, RefusesABadLevelAndAFinishedGame) {
  EXPECT_EQ(Opponent::create(11).error().code(), ErrorCode::invalid_argument);
  EXPECT_EQ(Opponent::create(1)->choose_move(played(chess(), "f3 e5 g4 Qh4")).error().code(),
            ErrorCode::game_over);
}

}  // namespace
}  // namespace luft::variants::test
