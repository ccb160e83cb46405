#include "variant/variant_support.hpp"

namespace luft::variants::test {
namespace {

std::string fen_fault(const Variant& variant, std::string_view text) {
  return parse_fen(variant, text).error().message();
}

TEST(VariantFen, ReadsPocketsAndChecksInBothSpellings) {
  EXPECT_EQ(to_fen(fen(crazyhouse(), "4k3/8/8/8/8/8/8/4K3/pQNp w - - 0 1")),
            "4k3/8/8/8/8/8/8/4K3[QNpp] w - - 0 1");
  EXPECT_EQ(fen(crazyhouse(), "4k3/8/8/8/8/8/8/4K3/ w"),
            fen(crazyhouse(), "4k3/8/8/8/8/8/8/4K3[] w"));
  EXPECT_EQ(to_fen(fen(three_check(), "4k3/8/8/8/8/8/8/4K2R w K - 4 9 +2+0")),
            "4k3/8/8/8/8/8/8/4K2R w K - 1+3 4 9");
  EXPECT_EQ(fen(three_check(), "4k3/8/8/8/8/8/8/4K2R w K - 1+3 4 9").checks_given(Color::white), 2);
}

TEST(VariantFen, NamesWhatIsWrong) {
  EXPECT_EQ(fen_fault(los_alamos(), "4k3/8/8/8/8/8/8/4K3"),
            "The FEN has 8 ranks, and Los Alamos has 6.");
  EXPECT_EQ(fen_fault(capablanca(), "4k3/8/8/8/8/8/8/4K3"),
            "Rank 8 of the FEN has 8 squares, and Capablanca has 10.");
  EXPECT_THAT(fen_fault(atomic(), "4k3/8/8/8/8/8/8/4K3[Q]"), HasSubstr("Atomic has none"));
  EXPECT_THAT(fen_fault(crazyhouse(), "4k3/8/8/8/8/8/8/4K3[K]"), HasSubstr("king in a pocket"));
  EXPECT_THAT(fen_fault(three_check(), "4k3/8/8/8/8/8/8/4K3 w - - 4+3"), HasSubstr("\"4+3\""));
  EXPECT_THAT(fen_fault(horde(), "4k3/8/8/8/8/8/8/4K3"), HasSubstr("White has a king"));
  EXPECT_THAT(fen_fault(horde(), "P3k3/8/8/8/8/8/8/8"), HasSubstr("pawn on a8 cannot stand"));
  EXPECT_THAT(fen_fault(crazyhouse(), "4k3/8/8/8/8/8/8/K3R3 w"), HasSubstr("Black is in check"));
  EXPECT_THAT(fen_fault(crazyhouse(), std::string(1001, '8')), HasSubstr("1,000 bytes"));
}

TEST(VariantFen, DropsARightThatCannotBeWithAWarning) {
  Warnings warnings;
  const Position position =
      parse_fen(antichess(), "4k3/8/8/8/8/8/8/4K2R w K e6", {.warnings = &warnings}).value();
  EXPECT_EQ(to_fen(position), "4k3/8/8/8/8/8/8/4K2R w - - 0 1");
  EXPECT_THAT(warnings, testing::ElementsAre(HasSubstr("no castling"), HasSubstr("e6")));
}

TEST(VariantMoves, AreReadAsPeopleTypeThem) {
  const Position start = capablanca().start();
  for (const char* text : {"Ad3", "ad3", "Ac1-d3", "c1d3", "C1D3", "c1 d3", "Acd3", "Ad3!?"}) {
    EXPECT_EQ(to_uci(start, parse_move(start, text).value()), "c1d3") << text;
  }
  EXPECT_EQ(to_san(start, parse_move(start, "Sj3", {Language::german}).value()), "Nj3");
  const Position promoting = fen(capablanca(), "10/9P/10/10/10/k9/10/K9 w");
  for (const char* text : {"j8=C", "j8C", "j7j8c", "j8(C)"}) {
    EXPECT_EQ(parse_move(promoting, text)->promotion(), 'C') << text;
  }
  EXPECT_THAT(refusal(promoting, "j8").message(),
              HasSubstr("a queen, chancellor, archbishop, rook, bishop or knight"));
}

TEST(VariantMoves, ASlipIsRefusedAndNeverPlaysAnotherPiece) {
  const Position open = played(capablanca(), "d3 a6 f3 a5").position();
  for (const char* text : {"Cc3", "cc3", "Aa3", "Ee4", "b1e3", "a1e3", "c1g3"}) {
    EXPECT_FALSE(parse_move(open, text)) << text;
  }
  const Position position = fen(crazyhouse(), "4k3/8/8/8/8/2p5/3B4/4K3 w");
  EXPECT_FALSE(parse_move(position, "bxc3"));
  EXPECT_EQ(parse_move(position, "bc3")->piece(), 'B');
}

TEST(VariantMoves, AreRefusedWithTheCause) {
  EXPECT_EQ(refusal(los_alamos().start(), "g3").message(), "There is no g3: the board ends at f6.");
  EXPECT_EQ(refusal(los_alamos().start(), "O-O").message(), "Los Alamos has no castling.");
  EXPECT_EQ(refusal(los_alamos().start(), "Ac3").code(), ErrorCode::invalid_piece);
  EXPECT_EQ(refusal(crazyhouse().start(), "@").code(), ErrorCode::invalid_notation);
  const Error ambiguous = refusal(fen(capablanca(), "4k5/10/10/10/10/10/4K5/C8C w"), "Cf1");
  EXPECT_EQ(ambiguous.code(), ErrorCode::ambiguous_move);
  EXPECT_EQ(squares_of(ambiguous), (SquareSet{"a1"_sq, "j1"_sq}));
}

TEST(VariantMoves, OfAnotherPositionAreRefused) {
  const Move foreign = parse_move(capablanca().start(), "j4").value();
  Position position = los_alamos().start();
  EXPECT_EQ(position.play(foreign).error().code(), ErrorCode::invalid_square);
  EXPECT_FALSE(position.play(Move{}));
  EXPECT_EQ(to_san(position, foreign), "<illegal j2j4>");
  EXPECT_EQ(position, los_alamos().start());
}

TEST(VariantDiagram, HasTheBoardsSize) {
  EXPECT_EQ(to_diagram(los_alamos().start().board(), {.highlights = {"a3"_sq}}),
            "6  r  n  q  k  n  r \n"
            "5  p  p  p  p  p  p \n"
            "4  .  .  .  .  .  . \n"
            "3 [.] .  .  .  .  . \n"
            "2  P  P  P  P  P  P \n"
            "1  R  N  Q  K  N  R \n"
            "   a  b  c  d  e  f \n");
}

TEST(VariantMoves, CastleInLongAlgebraicNotation) {
  const Position position = fen(crazyhouse(), "4k3/8/8/8/8/8/8/4K2R w K");
  for (const char* text : {"Ke1-g1", "Ke1h1", "e1g1"}) {
    EXPECT_TRUE(parse_move(position, text).value().is_castling()) << text;
  }
  EXPECT_FALSE(parse_move(position, "Re1-g1"));
}

TEST(VariantMoves, AreNotReadInALanguageThatHidesAPiece) {
  EXPECT_THAT(parse_move(capablanca().start(), "Ch3", {Language::spanish}).error().message(),
              HasSubstr("cannot be read in Spanish"));
  EXPECT_EQ(parse_move(crazyhouse().start(), "Cf3", {Language::spanish}).value().piece(), 'N');
}

TEST(VariantBoard, TakesPocketsByHand) {
  Board board = crazyhouse().start().board();
  board.set_pocket(Color::white, 'N', 2).value();
  EXPECT_THAT(to_fen(Position::from_board(board, Color::white).value()), HasSubstr("[NN]"));
  EXPECT_FALSE(board.set_pocket(Color::black, 'K', 1));
  EXPECT_FALSE(board.set_pocket(Color::black, 'P', 119));
  EXPECT_FALSE(Board::empty(atomic()).set_pocket(Color::white, 'N', 1));
  EXPECT_FALSE(parse_fen(three_check(), "4k3/8/8/8/8/8/8/4K3 w - - 0+0 0 1"));
}

}  // namespace
}  // namespace luft::variants::test
