#include "pgn_support.hpp"

namespace luft::test {
namespace {

TEST(PgnTags, AreReadHoweverTheyAreQuoted) {
  const std::pair<const char*, const char*> cases[] = {
      {R"([Site "a \"b\" \\ c"])", R"(a "b" \ c)"},
      {R"([Site "a "b" c"])", R"(a "b" c)"},
      {R"([Site ""b""])", R"("b")"},
      {R"([Site "C:\games\"])", R"(C:\games\)"},
      {R"([Site "a ["b"] c"])", R"(a ["b"] c)"},
      {R"([Site "a ] { ; b"])", "a ] { ; b"},
      {R"([ Site   "a" ] [Round "1"])", "a"},
      {"[Site\n\"a\"]", "a"},
      {"[Site\"a\tb\"]", "a b"},
      {"[Site “a”]", "a"},
      {"[Site \x93z\x94]", "z"},
      {"[Site\u00a0\"a\"]", "a"},
      {"[Site \"wrapped\nline\"]", "wrapped line"},
      {"[Site a]", "a"},
      {"[Site \"a]", "a"},
      {"[Site \"a\"", "a"},
  };
  for (const auto& [text, value] : cases) {
    const PgnGame game = one_game(concat("[Event \"e\"]\n", text, "\n[White \"w\"]\n\n1. e4 *"));
    EXPECT_EQ(game.tag("Site"), value) << text;
    EXPECT_EQ(game.tag("White"), "w") << text;
    EXPECT_THAT(game.errors(), IsEmpty()) << text;
    EXPECT_EQ(one_game(to_pgn(game)).tag("Site"), value) << text;
  }
}

TEST(PgnTags, ARepairIsAWarning) {
  const PgnGame game = one_game("[Event \"e\"]\n[White Elo \"2700\"]\n*");
  EXPECT_EQ(game.tag("White_Elo"), "2700");
  EXPECT_EQ(game.warnings().at(0).line(), 2U);
}

TEST(PgnTags, AFinishedResultBeatsAnOpenOneAndOtherwiseTheTagWins) {
  const auto settled = [](const char* tag, const char* token) {
    const PgnGame game = one_game(concat("[Result \"", tag, "\"]\n1. e4 ", token));
    EXPECT_EQ(game.tag("Result"), to_string(game.result()));
    return concat(game.result(), game.warnings().empty() ? "" : " warned");
  };
  EXPECT_EQ(settled("1-0", "0-1"), "1-0 warned");
  EXPECT_EQ(settled("1-0", "*"), "1-0 warned");
  EXPECT_EQ(settled("*", "0-1"), "0-1 warned");
  EXPECT_EQ(settled("?", "0-1"), "0-1 warned");
  EXPECT_EQ(settled("?", "*"), "*");
  EXPECT_EQ(settled("½ – ½", "1/2"), "1/2-1/2");
}

TEST(PgnTags, ADoubleForfeitIsNotCastling) {
  EXPECT_THAT(reading("[Result \"0-0\"]\n\n0-0\n"), ElementsAre("*"));
}

TEST(PgnTags, EverySpellingOfChess960IsKnown) {
  for (const char* name :
       {"Chess960", "chess 960", "Chess-960", "960", "fischerandom", "Fischer Random",
        "Fischer Random Chess", "FRC", "DFRC", "wild/fr", "Freestyle", "Schach960"}) {
    EXPECT_TRUE(one_game(concat("[Variant \"", name, "\"]*")).root().position().is_chess960())
        << name;
  }
  for (const char* name : {"Standard", "From Position", "normal", "chess", ""}) {
    const PgnGame game = one_game(concat("[Variant \"", name, "\"]*"));
    EXPECT_TRUE(game.errors().empty() && !game.root().position().is_chess960()) << name;
  }
}

TEST(PgnTags, OtherVariantsAreErrorsEvenWithLegalMoves) {
  for (const char* name :
       {"Atomic", "Crazyhouse960", "Three-check", "Antichess", "King of the Hill", "wild/5"}) {
    EXPECT_THAT(reading(concat("[variant \"", name, "\"] 1. e4 1-0 1. d4 *")),
                ElementsAre("1-0 <1:1 unsupported-variant>", "1. d4 *"));
  }
}

TEST(PgnTags, ASloppyFenIsReadAndWrittenClean) {
  for (const char* tags :
       {"[FEN \" 4k3/8/8/8/8/8/8/4K2R  w KQkq e6 0 0\"]", "[Fen \"4k3/8/8/8/8/8/8/4K2R w K\"]",
        "[SetUp \"0\"][FEN \"4k3/8/8/8/8/8/8/4K2R w K - bm O-O;\"]"}) {
    EXPECT_THAT(to_pgn(one_game(concat(tags, "\n1. O-O *"))),
                HasSubstr("[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"]\n[SetUp \"1\"]\n\n1. O-O *"));
  }
  EXPECT_THAT(reading("[FEN \"\"] 1. e4 *"), ElementsAre("1. e4 *"));
}

TEST(PgnTags, AnUnusableFenIsAnError) {
  EXPECT_THAT(reading("\n[FEN \"8/8/8/8/8/8/8/8 w\"] 1. e4 *"),
              ElementsAre("* <2:1 invalid-position>"));
}

TEST(PgnTags, AValueThatLooksLikeSeveralTagsIsWrittenAndReadBack) {
  const std::string value = "a\"] 1. e4 [Event …\"next";
  PgnGame game;
  game.set_tag("Annotator", value).value();
  const PgnGame again = parse_pgn(to_pgn(game)).value();
  EXPECT_EQ(again.tag("Annotator"), value);
  EXPECT_TRUE(again.warnings().empty());
}

}  // namespace
}  // namespace luft::test
