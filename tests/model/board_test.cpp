#include <gmock/gmock.h>

#include <luft/model/board.hpp>

#include "support/positions.hpp"

namespace luft::test {
namespace {

constexpr Player white{Color::white};
constexpr Player black{Color::black};

TEST(Board, ARefusedPlacementChangesNothing) {
  Board board;
  EXPECT_EQ(board.place_piece(PieceType::rook, "a1", black).error().code(),
            ErrorCode::square_occupied);
  EXPECT_EQ(board.place_piece(PieceType::rook, "a10", black).error().code(),
            ErrorCode::invalid_square);
  EXPECT_EQ(board.place_piece(PieceType::king, "e4", black).error().code(), ErrorCode::second_king);
  EXPECT_EQ(board.place_piece(static_cast<PieceType>(6), "e4", black).error().code(),
            ErrorCode::invalid_piece);
  EXPECT_EQ(board.remove("e4"_sq).error().code(), ErrorCode::no_piece);
  EXPECT_EQ(board.setup(), Position::initial().setup());
  EXPECT_FALSE(Board::from_setup(parse_setup("KK6/8/8/8/8/8/8/8").value()));
}

TEST(Board, SetPieceReplaces) {
  Board board;
  const PieceRef pawn = board["e2"];
  const PieceRef queen = board.set_piece("e2"_sq, Queen{Color::black, "a1"_sq}).value();
  EXPECT_TRUE(!pawn->is_alive() && board["e2"] == queen && queen->position() == "e2"_sq);
  EXPECT_TRUE(board.is_check(Color::white));
}

TEST(Board, AnEditClearsUndoEnPassantAndTheRightsThatItTouches) {
  Board board{after("e4 a6 e5")};
  ASSERT_TRUE(board.move(black, "d7", "d5"));
  ASSERT_TRUE(board.is_valid_move("e5"_sq, "d6"_sq));
  ASSERT_TRUE(board.set_piece("h1"_sq, {Color::white, PieceType::rook}));
  ASSERT_TRUE(board.remove(*board["e8"]));
  EXPECT_FALSE(board.is_valid_move("e5"_sq, "d6"_sq));
  EXPECT_EQ(board.setup().castling_rooks(), SquareSet{"a1"_sq});
  EXPECT_EQ(board.undo().error().code(), ErrorCode::nothing_to_undo);
}

TEST(Board, HasNoTurnButEnPassantIsTheOpponentsAlone) {
  Board board = Board::from_setup(parse_setup("8/8/8/8/5p2/8/3PP3/8").value()).value();
  ASSERT_TRUE(board.move(white, "e2", "e4"));
  EXPECT_FALSE(board.is_valid_move("d2"_sq, "e3"_sq));
  EXPECT_TRUE(board.is_valid_move("f4"_sq, "e3"_sq));
  EXPECT_TRUE(board.move(white, "e4", "e5"));
  EXPECT_EQ(board.move(white, "f4", "f3").error().code(), ErrorCode::not_your_turn);
}

TEST(Board, AKingIsNeverCaptured) {
  Board board{after("e4 f5 Qh5")};
  EXPECT_EQ(board.move_piece("h5"_sq, "e8"_sq).error().code(), ErrorCode::king_capture);
  EXPECT_EQ(board["e8"]->capture(board).error().code(), ErrorCode::king_capture);
}

TEST(Board, ACheckThatCanBeBlockedIsNoMateAndAskingKillsNobody) {
  const Board board{after("e4 f5 Qh5")};
  EXPECT_TRUE(board.is_check(Color::black));
  EXPECT_FALSE(board.is_checkmate(Color::black));
  EXPECT_FALSE(board.is_valid_move("a7"_sq, "a6"_sq));
  for (const PieceRef& piece : board.pieces()) EXPECT_TRUE(piece->is_alive());
}

TEST(Board, StalemateIsAskedOfOneSide) {
  const Board board{fen("7k/5Q2/6K1/8/8/8/8/8 w")};
  EXPECT_TRUE(board.is_stalemate(Color::black));
  EXPECT_FALSE(board.is_stalemate(Color::white));
}

TEST(Board, FlipShowsItFromBlacksSide) {
  const Board board;
  EXPECT_EQ(board.grid()[0][0], board["a8"]);
  EXPECT_EQ(board.flip()[0][0], board["h1"]);
  EXPECT_EQ(board.flip()[7][3], board["e8"]);
  EXPECT_EQ(board["a10"], nullptr);
}

TEST(Board, ACopyHasItsOwnPiecesAndUndoLog) {
  Board original{fen("1r5k/P7/8/8/8/8/8/K7 w")};
  const PieceRef rook = original["b8"];
  ASSERT_TRUE(original.move(white, "a7", "b8", PieceType::queen));
  Board copy = original;
  ASSERT_TRUE(copy.undo());
  EXPECT_TRUE(copy["b8"] != rook && *copy["b8"] == *rook && copy["a7"]->is_alive());
  EXPECT_FALSE(rook->is_alive());
  ASSERT_TRUE(original.undo());
  EXPECT_EQ(original, copy);
  EXPECT_NE(original["a7"], copy["a7"]);
}

TEST(Board, MovingHandsThePiecesOverAndAssigningKillsTheOldOnes) {
  Board source;
  Board target;
  const PieceRef kept = source["e1"];
  const PieceRef replaced = target["e1"];
  target = std::move(source);
  EXPECT_TRUE(target.contains(*kept) && kept->is_alive() && !replaced->is_alive());
  EXPECT_EQ(source, Board::empty());  // NOLINT(bugprone-use-after-move): that is the contract
}

// Everything that a user can observe of a board's objects.
auto observe(const Board& board) {
  std::vector<std::tuple<PieceRef, Square, bool, bool>> seen;
  for (const auto& pieces : {board.pieces(), board.captured_pieces()}) {
    for (const PieceRef& piece : pieces) {
      seen.emplace_back(piece, piece->position(), piece->is_alive(), piece->has_moved());
    }
  }
  return std::tuple{seen, to_fen(board.setup()), board.last_move()};
}

TEST(Board, FollowsPositionThroughRandomGamesAndUndoRestoresEverything) {
  Board board;
  std::vector<decltype(observe(board))> trail;
  const auto rewind = [&] {
    for (; !trail.empty(); trail.pop_back()) {
      ASSERT_TRUE(board.undo());
      ASSERT_TRUE(observe(board) == trail.back());
    }
  };
  play_random_games(10, 20, [&](Position position, Move move) {
    if (position.fullmove_number() == 1 && position.turn() == Color::white) {
      rewind();
      board = Board{position};
    }
    trail.push_back(observe(board));
    const std::string uci = to_uci(position, move);
    ASSERT_EQ(
        board.move(Player{position.turn()}, uci.substr(0, 2), uci.substr(2, 2), move.promotion())
            .value(),
        move);
    position.play_unchecked(move);
    ASSERT_EQ(Position::from_setup(board.setup(position.turn())).value(), position);
    ASSERT_EQ(board.is_checkmate(position.turn()), position.is_checkmate());
    ASSERT_EQ(board.pieces().size(), position.pieces().size());
    for (const PieceRef& piece : board.pieces()) {
      ASSERT_EQ(position.piece_at(piece->position()), piece->tile());
    }
  });
  rewind();
}

TEST(Board, IsEightByEightAndPrintsItself) {
  const Board board = Board::standard();
  EXPECT_EQ(board.width() * board.height(), 64);
  EXPECT_EQ(board.get_piece("e1"_sq), board["e1"_sq]);
  std::ostringstream printed;
  printed << board;
  EXPECT_THAT(printed.str(), testing::HasSubstr("a  b  c  d  e  f  g  h"));
}

TEST(Player, HasAColourAndAnOpponent) {
  EXPECT_EQ(white.color(), Color::white);
  EXPECT_EQ(white.opponent(), black);
}

}  // namespace
}  // namespace luft::test
