#include <gmock/gmock.h>

#include "support/positions.hpp"

namespace luft::test {
namespace {

TEST(Fen, RoundTripsThroughRandomGames) {
  play_random_games(7, 30, [](const Position& position, Move /*move*/) {
    for (const auto notation : {CastlingNotation::x_fen, CastlingNotation::shredder}) {
      if (notation == CastlingNotation::shredder && !position.is_chess960()) continue;
      Warnings warnings;
      const std::string text = to_fen(position, notation);
      ASSERT_EQ(parse_fen(text, {position.is_chess960(), &warnings}).value(), position) << text;
      ASSERT_THAT(warnings, testing::IsEmpty()) << text;
    }
  });
}

TEST(Fen, IsReadAsPeoplePasteIt) {
  for (const char* text :
       {"4k3/8/8/8/8/8/4P3/4K3", " 4k3/8/8/8/8/8/4P3/4K3\tw  -  -\r\n",
        "4k3/8/8/8/8/8/4P3/4K3/ W - - 0 0", "\ufeff4k3/8/8/8/8/8/4P3/4K3\u00a0w – – 0 1",
        "4k3/8/8/8/8/8/4P3/4K3 w - - - -"}) {
    EXPECT_EQ(to_fen(fen(text)), "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1") << text;
  }
}

TEST(Fen, AnErrorNamesTheField) {
  const std::string kings = "4k3/8/8/8/8/8/8/4K3 ";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "empty"},
      {"8/8/8", "8 ranks"},
      {"4k3/8/8/9/8/8/8/4K3", "Rank 5"},
      {"4k3/8/8/8/8/8/8/4K2é", "\"é\""},
      {kings + "x", "side to move"},
      {kings + "w KX", "castling"},
      {kings + "w - e9", "en passant"},
      {kings + "w - - -1", "halfmove"},
      {kings + "w - - 0 99999999999", "move number"},
      {kings + "w - - 0 1 extra", "extra"},
      {std::string(2000, ' '), "longer"}};
  for (const auto& [text, named] : cases) {
    const Error error = parse_fen(text).error();
    EXPECT_EQ(error.code(), ErrorCode::invalid_fen);
    EXPECT_THAT(error.message(), testing::HasSubstr(named));
  }
}

TEST(Fen, ImpossibleRightsAreDroppedWithAWarning) {
  const auto warnings_for = [](const char* text) {
    Warnings warnings;
    EXPECT_THAT(to_fen(parse_fen(text, {.warnings = &warnings}).value()),
                testing::EndsWith(" w - - 0 1"));
    return warnings.size();
  };
  EXPECT_EQ(warnings_for("4k3/8/8/8/8/8/8/R2K3R w KQ -"), 2U);
  EXPECT_EQ(warnings_for("4k3/8/8/3pP3/8/8/8/4K3 w - d3"), 1U);
  EXPECT_EQ(warnings_for("4k3/3n4/8/3pP3/8/8/8/4K3 w - d6"), 1U);
  EXPECT_EQ(warnings_for("4k3/8/8/3p4/8/8/8/4K3 w - a1"), 1U);
  EXPECT_EQ(warnings_for("4k3/8/8/3p4/8/8/8/4K3 w - d6"), 0U);
}

TEST(Fen, XFenUsesAFileLetterOnlyForAnInnerRook) {
  const Position position = fen("rr2k2r/8/8/8/8/8/8/RR2K2R w HAb -");
  EXPECT_TRUE(position.is_chess960());
  EXPECT_THAT(to_fen(position), testing::HasSubstr(" KQb "));
  EXPECT_THAT(to_fen(position, CastlingNotation::shredder), testing::HasSubstr(" HAb "));
}

}  // namespace
}  // namespace luft::test
