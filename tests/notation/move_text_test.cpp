#include <gmock/gmock.h>

#include "support/positions.hpp"

namespace luft::test {
namespace {

// The move in SAN, or the code of its refusal.
std::string read_as(const Position& position, std::string_view text, MoveTextOptions options = {}) {
  const Result<Move> move = parse_move(position, text, options);
  return move ? to_san(position, *move) : std::string{to_string(move.error().code())};
}

TEST(MoveText, EveryFormRoundTripsThroughRandomGames) {
  int count = 0;
  play_random_games(8, 12, [&](const Position& position, Move /*move*/) {
    const auto language = static_cast<Language>(++count % 13);
    const MoveTextOptions options{language, count % 2 == 0};
    for (const Move move : position.legal_moves()) {
      for (const std::string& text : {to_san(position, move, language),
                                      to_lan(position, move, language), to_uci(position, move)}) {
        ASSERT_EQ(parse_move(position, text, options).value_or(Move{}), move)
            << text << " in " << to_fen(position);
      }
    }
  });
}

TEST(MoveText, TakesWhatPeopleType) {
  const Position position = fen("r3k3/1P6/8/3pP3/8/8/3P4/4K1NR w - d6");
  const std::vector<std::pair<std::string, std::vector<const char*>>> spellings{
      {"d4", {"d2d4", "D2-D4", "d2 d4", "d2 - d4", "Pd4", "D4", "1. d4!?", " d2–d4\r"}},
      {"Nf3",
       {"nf3", "NF3", "Ngf3", "N1f3", "Ng1-f3", "♘f3", "♞f3", "N f3", "Nf3+", "7163", "Nf3."}},
      {"exd6",
       {"exd6 e.p.", "exd6ep", "ed6", "e5xd6", "e:d6", "e×d6", "EXD6", "ехd6", "ed6:", "Exd6"}},
      {"b8=Q+", {"b8Q", "b8q", "b7b8q", "b8(Q)", "b8/Q", "b8=♕", "B8=Q", "b7 b8 q", "27281"}},
      {"bxa8=B", {"bxa8b", "ba8=B", "b7a8b"}}};
  for (const auto& [san, typed] : spellings) {
    for (const char* text : typed) EXPECT_EQ(read_as(position, text), san) << text;
  }
  for (const char* text : {"0-0", "o-o", "OO", "O–O", "e1g1", "e1h1", "Ke1-g1"}) {
    EXPECT_EQ(read_as(fen("k7/8/8/8/8/8/8/4K2R w K"), text), "O-O") << text;
  }
}

TEST(MoveText, RefusesWhatIsNoMove) {
  for (const char* text :
       {"", "e", "e9", "a2a10", "Zf3", "e2e4e5", "O", "O-O-O-O", "Nf3 Nf6", "-"}) {
    EXPECT_EQ(read_as(Position::initial(), text), "invalid-notation") << text;
  }
}

TEST(MoveText, ALowerCaseBIsAPawnWhereAPawnCouldBeMeant) {
  const Position both = fen("6k1/8/8/8/8/2n5/1P1B4/6K1 w");
  EXPECT_EQ(read_as(both, "bxc3"), "bxc3");
  EXPECT_EQ(read_as(both, "bc3"), "bxc3");
  EXPECT_EQ(read_as(both, "Bxc3"), "Bxc3");
  EXPECT_EQ(read_as(both, "BXC3"), "ambiguous-move");
  EXPECT_EQ(read_as(both, "bg5"), "Bg5");
  EXPECT_EQ(read_as(both, "B2-B4"), "b4");
  EXPECT_EQ(read_as(after("e4 e5"), "bc4"), "Bc4");
  EXPECT_THAT(parse_move(after("e4 e5 Nf3 Nc6 Bb5 a6"), "bxc6").error().message(),
              testing::EndsWith("For the bishop, write Bxc6."));
}

TEST(MoveText, NeverGuessesBetweenTwoPieces) {
  const Error error = parse_move(after("Nf3 a6 d4 a5"), "Nd2").error();
  EXPECT_EQ(error.code(), ErrorCode::ambiguous_move);
  EXPECT_EQ(error.squares(), (SquareSet{"b1"_sq, "f3"_sq}));
}

TEST(MoveText, ReadsOtherLanguagesOnRequest) {
  const Position position = after("e4 e5 Nf3 Nc6 c3 d5 d4 exd4");
  EXPECT_EQ(read_as(position, "Sxd4", {Language::german}), "Nxd4");
  EXPECT_EQ(read_as(position, "Pxd4", {Language::dutch}), "Nxd4");
  EXPECT_EQ(read_as(position, "Ab5", {Language::spanish}), "Bb5");
  EXPECT_EQ(read_as(position, "Dxd4", {Language::italian}), "Qxd4");
  EXPECT_EQ(read_as(position, "Cxd4", {Language::french}), "Nxd4");
  EXPECT_EQ(read_as(position, "cxd4", {Language::french}), "cxd4");
  EXPECT_EQ(read_as(position, "Re2", {Language::french}), "Ke2");
  EXPECT_EQ(read_as(position, "Sxd4"), "invalid-notation");
  EXPECT_EQ(read_as(position, "Cxd4", {.strict_case = true}), "invalid-notation");
}

TEST(MoveText, ALanguageIsFoundByItsName) {
  for (const Language language : lettered_languages()) {
    EXPECT_EQ(language_from_name(to_string(language)), language);
  }
  EXPECT_EQ(language_from_name("figurine"), Language::figurine);
  EXPECT_EQ(language_from_name("deutsch"), std::nullopt);
}

TEST(MoveText, EachLanguageHasItsOwnLetters) {
  const Position position = fen("7k/8/8/8/8/8/8/KQRBN3 w");
  const std::pair<Language, const char*> letters[] = {
      {Language::polish, "Ka2 Hb3 Wc2 Ge2 Sf3 "},  {Language::hungarian, "Ka2 Vb3 Bc2 Fe2 Hf3 "},
      {Language::czech, "Ka2 Db3 Vc2 Se2 Jf3 "},   {Language::portuguese, "Ra2 Db3 Tc2 Be2 Cf3 "},
      {Language::swedish, "Ka2 Db3 Tc2 Le2 Sf3 "}, {Language::russian, "Крa2 Фb3 Лc2 Сe2 Кf3 "}};
  for (const auto& [language, wanted] : letters) {
    std::string written;
    for (const char* move : {"Ka2", "Qb3", "Rc2", "Be2", "Nf3"}) {
      written += to_san(position, parse_move(position, move).value(), language) + " ";
    }
    EXPECT_EQ(written, wanted);
  }
}

TEST(MoveText, RussianMayBeTypedWithLatinLookAlikes) {
  const Position position = fen("7k/P7/8/8/8/8/8/K1NB4 w");
  for (const char* king : {"Кра2", "Kpa2", "Kра2", "кра2"}) {
    EXPECT_EQ(read_as(position, king, {Language::russian}), "Ka2") << king;
  }
  EXPECT_EQ(read_as(position, "Ka2", {Language::russian}), "Na2");
  EXPECT_EQ(read_as(position, "Cе2", {Language::russian}), "Be2");
  EXPECT_EQ(read_as(position, "а8Ф", {Language::russian}), "a8=Q+");
}

TEST(MoveText, UciPromotionsAreEnglishEvenInHungarian) {
  const Position position = fen("8/P7/7k/8/8/8/8/K7 w");
  EXPECT_EQ(read_as(position, "a7a8b", {Language::hungarian}), "a8=B");
  EXPECT_EQ(read_as(position, "a8=B", {Language::hungarian}), "a8=R");
}

TEST(MoveText, AForeignPieceLetterIsNotTakenForAFile) {
  // Only a pawn that captures is written with its file.
  EXPECT_EQ(read_as(Position::initial(), "Dd4"), "invalid-notation");
  EXPECT_EQ(read_as(Position::initial(), "Cc3"), "invalid-notation");
  EXPECT_EQ(read_as(Position::initial(), "Cf3"), "invalid-notation");
}

TEST(MoveText, WritesLongAlgebraicAndUci) {
  const Position position = fen("3r2k1/4P3/8/8/8/8/8/4K2R w K");
  const Move promotion = parse_move(position, "exd8Q").value();
  EXPECT_EQ(to_lan(position, promotion), "e7xd8=Q+");
  EXPECT_EQ(to_san(position, promotion, Language::figurine), "exd8=♕+");
  EXPECT_EQ(to_uci(position, promotion), "e7d8q");
  const Move castling = parse_move(position, "O-O").value();
  EXPECT_EQ(to_uci(position, castling), "e1g1");
  EXPECT_EQ(to_uci(fen960(to_fen(position)), castling), "e1h1");
}

TEST(MoveText, ALineIsNumberedFromItsStart) {
  const Position start = after("e4");
  const std::vector moves{parse_move(start, "e5").value(),
                          parse_move(after("e4 e5"), "Nf3").value()};
  EXPECT_EQ(to_movetext(start, moves, Language::german), "1... e5 2. Sf3");
  EXPECT_EQ(to_movetext(start, {}), "");
}

TEST(MoveText, AnIllegalMoveIsWrittenAsNoMove) {
  const Move knight = parse_move({}, "Nf3").value();
  const Position later = after("Nf3 e5");
  EXPECT_EQ(to_san(later, knight), "<illegal g1f3>");
  EXPECT_EQ(to_lan(later, knight), "<illegal g1f3>");
  EXPECT_FALSE(parse_move({}, to_san(later, knight)));
  EXPECT_EQ(to_movetext({}, std::vector{knight, knight, knight}), "1. Nf3 <illegal g1f3>");
  EXPECT_EQ(to_san_checked(later, knight).error().code(), ErrorCode::no_piece);
  EXPECT_EQ(to_san_checked({}, knight).value(), "Nf3");
}

}  // namespace
}  // namespace luft::test
