// Pieces and games that the layer knows nothing of. The counts are Fairy-Stockfish's.
#include "variant/variant_support.hpp"

namespace luft::variants::test {
namespace {

Movements cannon() { return slide(0, 1).move_only() + hop(0, 1).capture_only(); }

// A leap that a piece on its first step blocks.
Movements lame_leap(int files, int ranks) {
  return freely([=](const Board& board, Square from) {
    SquareSet reach;
    for (const Square to : board.squares()) {
      const Direction leap{to.file() - from.file(), to.rank() - from.rank()};
      const bool fits =
          std::abs(leap.files() * leap.ranks()) == files * ranks && from.distance(to) == 2;
      if (fits && !board[*from.step({leap.files() / 2, leap.ranks() / 2})]) reach.insert(to);
    }
    return reach;
  });
}

SquareSet facing_general(const Board& board, Square from) {
  const Square other = *board.king(opposite(board[from]->color()));
  for (const Square square : board.pieces() & SquareSet::file(from.file())) {
    if (square > std::min(from, other) && square < std::max(from, other)) return {};
  }
  return SquareSet{other} & SquareSet::file(from.file());
}

Variant xiangqi() {
  SquareSet own_half;
  SquareSet palace;
  for (const Square square : SquareSet::all()) {
    if (square.rank() < 5) own_half.insert(square);
    if (square.distance("e2"_sq) <= 1) palace.insert(square);
  }
  Rules rules{.name = "Xiangqi",
              .width = 9,
              .height = 10,
              .pieces = {},
              .start = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w",
              .castling = std::nullopt,
              .stalemate = Stalemate::loss};
  rules.add<Fairy>('K', "general", leap(0, 1).within(palace) + freely(facing_general), true);
  rules.add<Fairy>('A', "advisor", leap(1, 1).within(palace));
  rules.add<Fairy>('B', "elephant", lame_leap(2, 2).within(own_half));
  rules.add<Fairy>('N', "horse", lame_leap(1, 2));
  rules.add<Fairy>('R', "chariot", slide(0, 1));
  rules.add<Fairy>('C', "cannon", cannon());
  rules.add<Fairy>('P', "soldier", leap(0, 1).forward() + leap(0, 1).sideways().from(~own_half));
  return Variant::create(rules).value();
}

// Chess with one more kind of piece, at this position.
Position with_piece(const Fairy& piece, std::string_view text) {
  Rules rules;
  rules.add<Fairy>(piece);
  return fen(Variant::create(rules).value(), text);
}

TEST(OwnPieces, MakeXiangqi) {
  const Variant variant = xiangqi();
  EXPECT_EQ(perft(variant.start(), 2), 1920U);
  EXPECT_EQ(
      perft(fen(variant, "r1ba1a3/4kn3/2n1b4/pNp1p1p1p/4c4/6P2/P1P2R2P/1CcC5/9/2BAKAB2 w"), 2),
      1128U);
  EXPECT_EQ(refusal(fen(variant, "3k5/9/9/9/9/9/9/9/9/4K4 w"), "Kd1").message(),
            "The general cannot move to d1: it would be in check from the general on d10.");
  EXPECT_EQ(Game{fen(variant, "3k5/R8/9/9/9/9/9/9/9/4K4 b")}.result(), "1-0");
}

TEST(OwnPieces, MakeShakoWhoseKingsCastleOnTheSecondRank) {
  Rules rules{.name = "Shako",
              .width = 10,
              .height = 10,
              .start = "c8c/ernbqkbnre/pppppppppp/10/10/10/10/PPPPPPPPPP/ERNBQKBNRE/C8C w KQkq",
              .double_step_rank = 2,
              .promotions = "QRBNCE",
              .castling = Castling{.kingside_file = 7, .queenside_file = 3}};
  rules.add<Fairy>('C', "cannon", cannon());
  rules.add<Fairy>('E', "elephant", leap(1, 1) + leap(2, 2));
  const Variant shako = Variant::create(rules).value();
  EXPECT_EQ(perft(shako.start(), 2), 3364U);
  const Position open =
      fen(shako, "c8c/er3k2re/pp2pp2pp/2p4n2/3q6/1N4B3/10/PP2PPP1PP/ER3K2RE/C8C w KQkq");
  EXPECT_EQ(perft(open, 3), 255578U);
  EXPECT_EQ(played(open, "f2h2").board()["g2"_sq], ColoredPiece(Color::white, 'R'));
}

TEST(OwnPieces, AnArchbishopIsPinnedByNameAndMatesAlone) {
  const Fairy archbishop{'A', "archbishop", slide(1, 1) + leap(1, 2)};
  EXPECT_EQ(refusal(with_piece(archbishop, "4k3/8/8/8/1b6/2A5/8/4K3 w"), "Ad5").message(),
            "The archbishop on c3 is pinned to its king by the bishop on b4.");
  EXPECT_TRUE(with_piece(archbishop, "k7/8/2A5/8/8/8/8/4K3 b").is_checkmate());
}

TEST(OwnPieces, AGrasshopperLandsRightBehindItsHurdle) {
  const Fairy grasshopper{'G', "grasshopper", (hop(0, 1) + hop(1, 1)).at_most(1)};
  const Position position = with_piece(grasshopper, "4k3/6n1/5p2/8/1p1G4/8/3P4/4K3 w");
  EXPECT_EQ(position.possible_moves("d4"_sq), (SquareSet{"a4"_sq, "d1"_sq, "g7"_sq}));
  EXPECT_THAT(refusal(position, "Gh8").message(), HasSubstr("must hop over exactly one piece"));
  EXPECT_THAT(refusal(position, "Gd6").message(), HasSubstr("must hop over exactly one piece"));
}

TEST(OwnPieces, ACannonsCheckIsAnsweredByAddingOrRemovingAHurdle) {
  const Fairy piece{'C', "cannon", cannon()};
  const Position checked = with_piece(piece, "k3c3/8/8/7R/8/4N3/8/4K3 w");
  EXPECT_EQ(checked.checkers(), SquareSet{"e8"_sq});
  EXPECT_TRUE(parse_move(checked, "Re5"));
  EXPECT_TRUE(parse_move(checked, "Nc4"));
  EXPECT_EQ(refusal(checked, "Rh4").code(), ErrorCode::king_in_check);
  EXPECT_EQ(refusal(with_piece(piece, "k3c3/8/8/7R/8/8/8/4K3 w"), "Re5").message(),
            "That move would leave your king in check from the cannon on e8.");
}

TEST(OwnPieces, ANightriderPinsAlongItsLeaps) {
  const Position position =
      with_piece({'S', "nightrider", slide(1, 2)}, "k7/8/8/6s1/8/5R2/8/4K3 w");
  EXPECT_EQ(position.possible_moves("f3"_sq), SquareSet{});
  EXPECT_EQ(refusal(position, "Rf4").code(), ErrorCode::pinned);
}

struct FairyPawn : Fairy {
  explicit FairyPawn(Movements movements) : Fairy('P', "pawn", std::move(movements)) {}
  [[nodiscard]] bool is_pawn() const override { return true; }
};

Result<Variant> with_pawn(const Movements& movements, Rules rules = {}) {
  rules.remove('P');
  rules.add<FairyPawn>(movements);
  return Variant::create(rules);
}

TEST(OwnPawns, AreNeverWrittenAsAPiecesMove) {
  const Variant variant = with_pawn(Pawn{}.movements() + leap(0, 1).sideways().move_only()).value();
  const Position position = fen(variant, "4k3/8/8/8/8/P7/1P6/3BK3 w");
  for (const Move move : position.legal_moves()) {
    EXPECT_EQ(parse_move(position, to_san(position, move)).value(), move) << move;
  }
}

TEST(OwnPawns, CaptureEnPassantByASlide) {
  const Variant variant =
      with_pawn(leap({0, 1}).move_only() + slide(1, 1).forward().at_most(2).capture_only()).value();
  const Game game = played(variant, "e4 a6 Nf3 d5");
  EXPECT_FALSE(game.position().en_passant());
  EXPECT_EQ(played(variant, "f4 d5").position().en_passant(), "d6"_sq);
  EXPECT_FALSE(played(variant, "f4 d5 fxd6").board()["d5"_sq]);
}

TEST(OwnPawns, ThatStepBackMayStandOnTheFirstRank) {
  const Variant variant = with_pawn(Pawn{}.movements() + leap({0, -1}).move_only()).value();
  const Position position = played(variant, "Nf3 Nf6 g1").position();
  EXPECT_EQ(fen(variant, to_fen(position)), position);
}

TEST(OwnPawns, ThatMoveDiagonallyGetNoStraightDoubleStep) {
  const Movements berolina = leap(1, 1).forward().move_only() + leap({0, 1}).capture_only();
  EXPECT_THAT(with_pawn(berolina).error().message(), HasSubstr("reset double_step_rank"));
  const Movements first_move =
      slide(1, 1).forward().at_most(2).move_only().from(SquareSet::rank(1));
  const Variant variant = with_pawn(berolina + first_move, {.double_step_rank = {}}).value();
  EXPECT_EQ(variant.start().possible_moves("e2"_sq),
            (SquareSet{"d3"_sq, "c4"_sq, "f3"_sq, "g4"_sq}));
}

TEST(OwnPieces, HaveMatingMaterialWhateverTheirLetter) {
  Rules rules = chess().rules();
  rules.remove('B');
  rules.add<Fairy>('B', "cardinal", slide(1, 1) + leap(1, 2));
  const Position start = fen(Variant::create(rules).value(), "k7/8/1K6/8/1B6/8/8/8 w");
  EXPECT_EQ(played(start, "Bc6").result(), "1-0");
}

}  // namespace
}  // namespace luft::variants::test
