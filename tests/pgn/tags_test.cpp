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

TEST(PgnTags, AStandardTagHasItsUsualNameWhateverItsCase) {
  PgnGame game = one_game("[event \"e\"]\n[WHITEELO \"1\"]\n[eco \"A00\"]\n[myTag \"m\"]\n*");
  game.set_tag("timecontrol", "60").value();
  std::string names;
  for (const PgnTag& tag : game.tags()) names += tag.name() + " ";
  EXPECT_EQ(names, "Event WhiteElo ECO myTag TimeControl ");
  EXPECT_EQ(game.tag("eco"), "A00");
  // As release 1.0.0 rewrote such a game.
  EXPECT_EQ(one_game("[Site \"?\"]\n[Event \"?\"]\n[event \"e\"]\n*").tag("Event"), "e");
}

TEST(PgnTags, AMoveIsNeverTheNameOfATagThatLacksItsBracket) {
  for (const char* move : {"Nf3", "Be3", "O-O", "g1f3"}) {
    const std::string text = concat("1. e4 e5 2. ", move, " \"a\"]\n2... d6 *");
    EXPECT_THAT(one_game(text).errors(), Not(IsEmpty())) << text;
  }
}

TEST(PgnTags, ATagThatLacksItsBracketIsRepairedWhereverItStands) {
  for (const char* before :
       {"", "1. d4 *\n\n", "1. d4\n", "1. d4\n\nNext\n\n", "[Event \"e\"]\n"}) {
    for (const char* after : {"\n[White \"w\"]\n", "\r\n\r\n"}) {
      for (const char* tag : {"Site \"a b\"]", "Site \"a b\""}) {
        const std::string text = concat(before, tag, after, "1. e4 *");
        const std::vector<PgnGame> games = games_in(text);
        ASSERT_EQ(games.size(), before[0] == '1' ? 2U : 1U) << text;
        EXPECT_THAT(games.front().errors(), IsEmpty()) << text;
        EXPECT_EQ(games.back().tag("Site"), "a b") << text;
        EXPECT_EQ(games.back().warnings().size(), 1U) << text;
      }
    }
  }
  EXPECT_EQ(one_game("[Site \"b\"\nDate \"c\"]\n*").tag("Date"), "c");
  for (const char* past_repair : {"(Event \"a\"]", "Event a]"}) {
    EXPECT_EQ(one_game(concat(past_repair, "\n[Site \"b\"]\n*")).warnings().size(), 1U);
  }
  EXPECT_THAT(one_game("The \"Immortal\"\n\n1. e4 *").tags(), IsEmpty());
}

TEST(PgnTags, ShuffledAndOddsGamesArePlayedFromTheirFen) {
  const std::string fen = "[FEN \"rbnkqnbr/pppppppp/8/8/8/8/PPPPPPPP/RBNKQNBR w - - 0 1\"]";
  for (const char* name :
       {"wild/2", "wild/8a", "odds/knight", "odds/pawn-and-move", "Queen's Rook Odds"}) {
    const std::string variant = concat("[Variant \"", name, "\"]");
    const PgnGame game = parse_pgn(variant + fen + "1. e4 *").value();
    EXPECT_EQ(parse_pgn(to_pgn(game)).value().tag("Variant"), name);
    EXPECT_THAT(parse_pgn(variant + "1. e4 *").error().message(), HasSubstr("needs a FEN"));
  }
  for (const char* name : {"wild/1", "Atomic odds"}) {
    EXPECT_EQ(parse_pgn(concat("[Variant \"", name, "\"]", fen)).error().code(),
              ErrorCode::unsupported_variant);
  }
  PgnGame game;
  game.set_tag("Variant", "wild/2").value();
  game.remove_tag("FEN");
  EXPECT_TRUE(parse_pgn(to_pgn(game)));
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

TEST(PgnTags, ARepeatInAnotherCaseStartsAGameToo) {
  EXPECT_THAT(reading("[event \"a\"]\n[white \"c\"]\n\n[Event \"d\"]\n[White \"e\"]\n\n1. e4 *"),
              ElementsAre("*", "1. e4 *"));
  EXPECT_THAT(reading("[Site \"a\"]\n[Event \"b\"]\n[White \"c\"]\n[EVENT \"d\"]\n1. e4 *"),
              ElementsAre("*", "1. e4 *"));
}

}  // namespace
}  // namespace luft::test
