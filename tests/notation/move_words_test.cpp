#include <gtest/gtest.h>

#include <luft/notation/move_words.hpp>
#include <random>

#include "support/positions.hpp"

namespace luft::test {
namespace {

TEST(MoveWords, SayWhatAMoveDoes) {
  const Position position = fen("1n2k3/P7/8/3pP3/8/8/8/4K2R w K d6");
  const auto words = [&](const char* move) {
    return to_words(position, parse_move(position, move).value());
  };
  EXPECT_EQ(words("Rh2"), "rook h1 to h2");
  EXPECT_EQ(words("O-O"), "castles kingside");
  EXPECT_EQ(words("exd6"), "pawn e5 takes pawn d6 en passant");
  EXPECT_EQ(words("axb8=Q"), "pawn a7 takes knight b8, promotes to a queen, check");
}

TEST(MoveWords, APromotionIsNamedByWordLetterOrFigurine) {
  EXPECT_EQ(promotion_from_name("Knight"), PieceType::knight);
  EXPECT_EQ(promotion_from_name("♜"), PieceType::rook);
  EXPECT_EQ(promotion_from_name("d", Language::german), PieceType::queen);
  EXPECT_EQ(promotion_from_name("Q", Language::german), PieceType::queen);
  for (const char* other : {"", "d", "k", "pawn"}) EXPECT_FALSE(promotion_from_name(other));
}

TEST(MoveWords, ALanguagesOwnLetterForAPromotionComesFirst) {
  EXPECT_EQ(promotion_from_name("b", Language::hungarian), PieceType::rook);
  EXPECT_EQ(promotion_from_name("q", Language::hungarian), PieceType::queen);
  EXPECT_EQ(promotion_from_name("Л", Language::russian), PieceType::rook);
}

std::string heard(const Position& position, std::string_view words,
                  std::optional<Move> last_move = {}) {
  const Result<Move> move = parse_move_words(position, words, last_move);
  return move ? to_san(position, *move) : move.error().message();
}

TEST(SpokenMoves, AreReadAsPeopleSayThem) {
  for (const char* words :
       {"knight to f3", "Knight f3", "knight from g1 to f3", "g1 to f3", "move my knight to F3."}) {
    EXPECT_EQ(heard({}, words), "Nf3") << words;
  }
  EXPECT_EQ(heard({}, "pawn to e4"), "e4");
  for (const char* words :
       {"takes", "pawn takes", "takes d5", "e4 takes d5", "pawn takes pawn", "capture on d5"}) {
    EXPECT_EQ(heard(after("e4 d5"), words), "exd5") << words;
  }
  EXPECT_EQ(heard(after("e4 a6 e5 d5"), "en passant"), "exd6");
  EXPECT_EQ(heard(after("a4 a5"), "castle to a3"), "Ra3");
}

TEST(SpokenMoves, CastleWhereThereIsOneWayAndAskWhereThereAreTwo) {
  const Position both = fen("4k3/8/8/8/8/8/8/R3K2R w KQ -");
  EXPECT_EQ(heard(fen("4k3/8/8/8/8/8/8/R3K2R w Q -"), "castle"), "O-O-O");
  EXPECT_EQ(parse_move_words(both, "castle").error().code(), ErrorCode::ambiguous_move);
  for (const char* words : {"castle long", "castles queenside", "castle queen side"})
    EXPECT_EQ(heard(both, words), "O-O-O");
  EXPECT_EQ(parse_move_words({}, "castle").error().code(), ErrorCode::path_blocked);
}

TEST(SpokenMoves, TakeThePieceThatHasJustMovedIfSeveralCanBeTaken) {
  const Position before = after("e4 e5 Nf3");
  const Move last = parse_move(before, "d5").value();
  EXPECT_EQ(heard(after("e4 e5 Nf3 d5"), "takes", last), "exd5");
  EXPECT_EQ(parse_move_words(after("e4 e5 Nf3 d5"), "takes").error().code(),
            ErrorCode::ambiguous_move);
}

TEST(SpokenMoves, AreRefusedWithTheReason) {
  EXPECT_EQ(heard({}, "knight takes queen"), "No knight can take a queen.");
  EXPECT_EQ(parse_move_words({}, "bishop to c4").error().code(), ErrorCode::path_blocked);
  EXPECT_EQ(parse_move_words(fen("7k/P7/8/8/8/8/8/K7 w - -"), "pawn to a8").error().code(),
            ErrorCode::promotion_required);
  for (const char* words : {"", "knight", "hello", "knight bishop to f3", "long", "a1 a2 a3"}) {
    EXPECT_EQ(parse_move_words({}, words).error().code(), ErrorCode::invalid_notation) << words;
  }
}

TEST(SpokenMoves, NameTheSideOfCastlingInAnyOrder) {
  const Position position = fen("r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq -");
  for (const char* words : {"queen side castle", "castle queen side", "king to c1"})
    EXPECT_EQ(heard(position, words), "O-O-O") << words;
  for (const char* words : {"king side castle", "king e1 to g1"})
    EXPECT_EQ(heard(position, words), "O-O") << words;
  EXPECT_EQ(parse_move_words(position, "castle rook").error().code(), ErrorCode::ambiguous_move);
}

TEST(SpokenMoves, MayNameAFileAndAreNeverARequestToUndo) {
  EXPECT_EQ(heard(after("e4 d5"), "e takes d5"), "exd5");
  EXPECT_EQ(heard(after("Nf3 a6 d4 a5"), "b knight to d2"), "Nbd2");
  EXPECT_EQ(heard(after("e4 d5"), "takes back"), "exd5");
  EXPECT_FALSE(parse_move_words(after("e4 d5"), "take my move back"));
}

TEST(SpokenMoves, AnyMixOfWordsGivesALegalMoveOrARefusal) {
  const std::array words{"castle", "king", "queen", "rook", "side",     "takes",   "g1",
                         "e1",     "b8",   "b",     "long", "promotes", "passant", "pawn"};
  const Position position = fen("r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6");
  std::mt19937 random{1};
  for (int round = 0; round < 5000; ++round) {
    std::string text;
    for (auto left = 1 + random() % 4; left > 0; --left)
      text += std::string{words[random() % words.size()]} + ' ';
    const Result<Move> move = parse_move_words(position, text);
    EXPECT_TRUE(!move || position.is_legal(*move)) << text;
  }
}

TEST(SpokenMoves, ReadBackAsTheyAreWritten) {
  play_random_games(5, 40, [](const Position& position, Move move) {
    ASSERT_EQ(heard(position, to_words(position, move)), to_san(position, move))
        << to_words(position, move);
  });
}

}  // namespace
}  // namespace luft::test
