#include <luft/notation/fen.hpp>

#include "variant/variant_support.hpp"

namespace luft::variants::test {
namespace {

using namespace std::chrono_literals;

TEST(VariantGame, UndoesAndRedoesAnEnding) {
  Game game = played(crazyhouse(), "f3 e5 g4 Qh4");
  EXPECT_EQ(game.make_move("a3").error().code(), ErrorCode::game_over);
  game.undo().value();
  EXPECT_EQ(game.current_player(), Player{Color::black});
  EXPECT_FALSE(game.is_game_over());
  game.redo().value();
  EXPECT_EQ(game.outcome()->ending(), Ending::checkmate);
  EXPECT_EQ(to_movetext(game.start_position(), game.moves()), "1. f3 e5 2. g4 Qh4#");
}

TEST(VariantGame, IsClaimedAtThreeRepetitionsAndEndsAtFive) {
  const std::string cycle = "Nj3 Nj6 Ni1 Ni8 ";
  Game game = played(capablanca(), cycle);
  EXPECT_EQ(game.claim_draw().error().code(), ErrorCode::invalid_claim);
  game = played(capablanca(), cycle + "Nj3 Nj6 Ni1");
  game.claim_draw(parse_move(game.position(), "Ni8").value()).value();
  EXPECT_EQ(game.outcome()->ending(), Ending::threefold_repetition);
  EXPECT_EQ(played(capablanca(), cycle + cycle + cycle + cycle).outcome()->ending(),
            Ending::fivefold_repetition);
}

TEST(VariantGame, CountsPocketsAndChecksInARepetition) {
  EXPECT_FALSE(fen(crazyhouse(), "4k3/8/8/8/8/8/8/4K3[P] w")
                   .repeats(fen(crazyhouse(), "4k3/8/8/8/8/8/8/4K3[p] w")));
  const Game game =
      played(fen(three_check(), "4k3/8/8/8/8/8/8/K2R4 w"), "Re1+ Kf7 Rd1 Ke8 Re1+ Kf7 Rd1 Ke8");
  EXPECT_TRUE(game.claimable_draws().empty());
}

TEST(VariantGame, RepeatsAcrossCapturesWhereThereAreDrops) {
  const Position start = fen(crazyhouse(), "k7/8/8/8/8/8/8/K7[Nn] w");
  const std::string exchange = "N@b7 N@b2 Kxb2 Kxb7 Ka1 Ka8 ";
  EXPECT_EQ(played(start, exchange + exchange).claimable_draws().size(), 1U);
}

TEST(VariantGame, AFlagFallIsADrawIfTheOtherSideCannotWin) {
  const Position start = fen(three_check(), "4k3/8/8/8/8/8/8/4KN2 w");
  const GameOptions blitz{parse_time_control("3+2").value()};
  Game drawn{start, blitz};
  drawn.spend_time(3min);
  EXPECT_EQ(drawn.result(), "1/2-1/2");
  Game lost = played(start, "Ne3", blitz);
  EXPECT_EQ(lost.move_history().back().time_left(), 182s);
  lost.spend_time(3min);
  EXPECT_EQ(lost.result(), "1-0");
}

TEST(VariantGame, EndsByAgreementOrResignation) {
  Game game = played(horde(), "a5");
  EXPECT_EQ(game.offer_draw(Color::white).error().code(), ErrorCode::draw_too_early);
  game.make_move("a6").value();
  game.offer_draw(Color::white).value();
  Game other = game;
  game.accept_draw(Color::black).value();
  EXPECT_EQ(game.outcome()->ending(), Ending::agreement);
  other.resign(Color::black).value();
  EXPECT_EQ(other.outcome()->description(), "Black resigned. White wins.");
}

// Standard chess in this layer must end as the released class does.
template <class AnyGame>
std::vector<std::string> endings_of(const AnyGame& queen_against_king) {
  std::vector<std::string> told;
  const auto tell = [&](auto end) {
    AnyGame game = queen_against_king;
    for (const char* move : {"Qd2", "Kf8", "Qd1", "Ke8", "Qd2", "Kf8", "Qd1"}) {
      game.make_move(move).value();
    }
    const Result<void> done = end(game);
    told.push_back(done ? game.outcome()->description() : done.error().message());
  };
  for (const Color color : {Color::white, Color::black}) {
    tell([&](AnyGame& game) { return game.resign(color); });
    tell([&](AnyGame& game) { return game.end_by_timeout(color); });
    tell([&](AnyGame& game) { return game.end_by_ruling(color); });
    tell([&](AnyGame& game) { return game.end_as_recorded(Ending::variant_end, color); });
  }
  tell([](AnyGame& game) { return game.claim_draw(); });
  tell([](AnyGame& game) { return game.claim_draw(game.draw_claiming_moves().at(0)); });
  return told;
}

TEST(VariantGame, EndsAsItsNamesakeDoes) {
  constexpr std::string_view start = "4k3/8/8/8/8/8/8/3QK3 w";
  const std::vector<std::string> told = endings_of(Game{fen(chess(), start)});
  EXPECT_EQ(told, endings_of(luft::Game{luft::parse_fen(start).value()}));
  EXPECT_EQ(told.at(0), "White resigned, but Black cannot mate. Draw.");
  EXPECT_EQ(told.at(3), "The ending \"variant-end\" is at odds with the board.");
}

}  // namespace
}  // namespace luft::variants::test
