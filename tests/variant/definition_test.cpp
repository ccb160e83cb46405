#include <stdexcept>

#include "variant/variant_support.hpp"

namespace luft::variants::test {
namespace {

std::string fault_of(const Rules& rules) {
  const Error error = Variant::create(rules).error();
  EXPECT_EQ(error.code(), ErrorCode::invalid_variant);
  return error.message();
}

std::string fault_of_piece(char letter, const std::string& name, const Movements& movements) {
  Rules rules;
  rules.add<Fairy>(letter, name, movements);
  return fault_of(rules);
}

TEST(Definition, IsRefusedForABoardOrARankOutOfRange) {
  EXPECT_EQ(fault_of({.name = "Wide", .width = 13}),
            "The variant \"Wide\" cannot be played: its board is 13 by 8, and must be from 4 by 4 "
            "to 12 by 10.");
  EXPECT_THAT(fault_of({.height = 3}), HasSubstr("8 by 3"));
  EXPECT_THAT(fault_of({.double_step_rank = 6}), HasSubstr("double step"));
  EXPECT_THAT(fault_of({.promotion_rank = 8}), HasSubstr("promotion rank"));
  EXPECT_THAT(fault_of({.double_step_rank = 4, .promotion_rank = 4}), HasSubstr("start before"));
  EXPECT_THAT(fault_of({.summary = "\x1b[2J"}), HasSubstr("plain text"));
  EXPECT_THAT(fault_of({.name = "\x1b[2J"}), HasSubstr("needs a name"));
}

TEST(Definition, IsRefusedForAPieceThatMakesNoSense) {
  EXPECT_THAT(fault_of_piece('B', "bison", leap(1, 3)),
              HasSubstr("the bishop and the bison both have the letter B"));
  EXPECT_THAT(fault_of_piece('z', "zebra", leap(2, 3)), HasSubstr("must be a capital"));
  EXPECT_THAT(fault_of_piece('Z', "", leap(2, 3)), HasSubstr("needs a name"));
  EXPECT_THAT(fault_of_piece('Z', "zero", slide(0, 0)), HasSubstr("no file and no rank"));
  EXPECT_THAT(fault_of_piece('Z', "zebra", leap(2, 3).sideways()), HasSubstr("no direction"));
  EXPECT_THAT(fault_of_piece('Z', "zebra", leap(2, 3).move_only().capture_only()),
              HasSubstr("neither move nor capture"));
  EXPECT_THAT(fault_of_piece('Z', "zebra", freely({})), HasSubstr("no function"));
  const Reach anywhere = [](const Board& board, Square /*from*/) { return board.squares(); };
  EXPECT_THAT(fault_of_piece('Z', "zebra", freely(anywhere).forward()), HasSubstr("to narrow"));
  EXPECT_THAT(fault_of_piece('Z', "zebra", leap(9, 0)), HasSubstr("no square of this board"));
  EXPECT_THAT(fault_of_piece('Z', "zebra", leap(2, 3).from(SquareSet::rank(9))),
              HasSubstr("no square of this board"));
  EXPECT_THAT(fault_of_piece('Z', "queen", leap(2, 3)), HasSubstr("two pieces are named queen"));
  EXPECT_THAT(fault_of({.pieces = {nullptr}}), HasSubstr("null"));
}

TEST(Definition, IsRefusedForRulesThatNameWhatItLacks) {
  EXPECT_THAT(fault_of({.promotions = "QA"}), HasSubstr("\"A\", which is none of its pieces"));
  EXPECT_THAT(fault_of({.promotions = "K"}), HasSubstr("which is royal"));
  EXPECT_THAT(fault_of({.castling = Castling{.rook = 'C'}}), HasSubstr("castles with \"C\""));
  EXPECT_THAT(fault_of({.castling = Castling{.kingside_file = 8}}), HasSubstr("off the board"));
  EXPECT_THAT(fault_of({.castling = Castling{.rook = 'P'}}), HasSubstr("castles with a pawn"));
  EXPECT_THAT(fault_of({.width = 4}), HasSubstr("If it has no castling, reset that rule"));
  EXPECT_THAT(fault_of({.forbidden = {.reason = "No."}}), HasSubstr("its reason and its function"));
}

TEST(Definition, IsRefusedForAStartThatCannotBePlayed) {
  EXPECT_THAT(fault_of({.width = 10}), HasSubstr("Rank 8 of the FEN has 8 squares"));
  EXPECT_THAT(fault_of({.start = "4k3/8/8/8/8/8/8/3AK3 w"}), HasSubstr("\"A\", which is no piece"));
  EXPECT_THAT(fault_of({.start = "4k3/8/8/8/8/8/8/3KK3 w"}), HasSubstr("more than one king"));
  EXPECT_THAT(fault_of({.start = "4k3/8/8/8/8/8/8/4K3 w K"}), HasSubstr("castling right K"));
  EXPECT_THAT(fault_of({.start = "k7/2Q5/8/8/8/8/8/4K3 b"}), HasSubstr("over at once"));
  EXPECT_THAT(fault_of({.start = "k7/8/8/8/8/8/8/4K3 b", .can_win = has_mating_material}),
              HasSubstr("Neither side can win"));
}

TEST(Definition, TakesTheSmallestAndTheLargestBoard) {
  const Variant tiny =
      Variant::create({.width = 4, .height = 4, .start = "3k/4/P3/K3 w", .castling = std::nullopt})
          .value();
  EXPECT_EQ(to_fen(played(tiny, "a4=R+").position()), "R2k/4/4/K3 b - - 0 1");

  const Variant huge =
      Variant::create({.width = 12, .height = 10, .start = "11k/11n/12/12/12/12/12/12/12/K10R b"})
          .value();
  const Error pinned = refusal(huge.start(), "Nk7");
  EXPECT_EQ(pinned.message(), "The knight on l9 is pinned to its king by the rook on l1.");
  EXPECT_EQ(squares_of(pinned), SquareSet{"l1"_sq});
  EXPECT_EQ(played(huge, "Kk10 Rxl9").board().king(Color::black), "k10"_sq);
}

TEST(Definition, AVariantOfAVariantKeepsBothRules) {
  Rules rules = capablanca().rules();
  rules.drops = true;
  const Game game =
      played(fen(Variant::create(rules).value(), "4k5/10/10/10/10/10/4a5/4K5 w"), "Kxe2 Ke7 A@c6+");
  EXPECT_EQ(game.position().checkers(), SquareSet{"c6"_sq});
}

TEST(Definition, ARuleThatThrowsChangesNothing) {
  const auto ending = [](const Position& position) -> std::optional<Outcome> {
    if (position.board()["e4"_sq]) throw std::runtime_error{"not there"};
    return std::nullopt;
  };
  Game game{Variant::create({.ending = ending}).value()};
  EXPECT_THROW(game.make_move("e4").value(), std::runtime_error);
  EXPECT_EQ(game.position(), game.variant().start());
  EXPECT_TRUE(game.move_history().empty());
}

TEST(Definition, ARuleThatCallsItselfThrowsBeforeTheStackEnds) {
  const auto ending = [](const Position& position) { return position.outcome(); };
  EXPECT_THROW(Variant::create({.ending = ending}).value(), std::logic_error);
}

TEST(Board, IsSetUpByHand) {
  Board board = Board::empty(los_alamos());
  board.place_piece("a1"_sq, {Color::white, 'K'}).value();
  EXPECT_EQ(board.place_piece("a1"_sq, {Color::white, 'R'}).error().code(),
            ErrorCode::square_occupied);
  EXPECT_EQ(board.set_piece("g1"_sq, {Color::white, 'R'}).error().code(),
            ErrorCode::invalid_square);
  EXPECT_EQ(board.set_piece("b1"_sq, {Color::white, 'B'}).error().code(), ErrorCode::invalid_piece);
  EXPECT_EQ(board.set_piece("b1"_sq, {Color::white, 'K'}).error().code(), ErrorCode::second_king);
  EXPECT_EQ(Position::from_board(board).error().message(), "Black has no king.");

  board.place_piece("f6"_sq, {Color::black, 'K'}).value();
  EXPECT_EQ(Position::from_board(board)->possible_moves("a1"_sq),
            (SquareSet{"a2"_sq, "b1"_sq, "b2"_sq}));
}

TEST(SquareSet, KnowsTheColourOfEverySquare) {
  for (const Square square : SquareSet::all()) {
    EXPECT_EQ(SquareSet::light().contains(square), square.is_light()) << square;
    EXPECT_EQ(Square::from_name(to_string(square)), square);
  }
  EXPECT_EQ(SquareSet::all().size(), 120);
}

}  // namespace
}  // namespace luft::variants::test
