#include <gtest/gtest.h>

#include <luft/collection/filter.hpp>
#include <luft/notation/fen.hpp>
#include <luft/pgn/game_builder.hpp>

namespace luft {
namespace {

constexpr const char* four_games = R"(
[Round "1"] [White "Reti, R"] [Black "Tartakower"] [Date "1910.??.??"] [ECO "B15"]
1. e4 c6 (1... e5 2. Nf3) 1-0
[Round "2"] [White "A"] [Black "RETI"] [Date "1924.03.22"] [WhiteElo "2500"] [BlackElo "2300"]
1. f3 e5 2. g4 Qh4# 0-1
[Round "3"] [Result "1/2"] [ECO "A05"] [Date "03.04.1924"] [WhiteElo "2500"] [BlackElo "high"]
1. Nf3 Nf6 2. Ng1 Ng8 3. -- -- 1/2-1/2
[Round "4"] [FEN "4k3/8/8/8/8/8/8/R3K3 w - - 99 80"] [EventDate "1930.01.01"] 80. Ra2 *
)";

// The rounds that pass, with a "?" for each game that is unclear. Trees and visitors must agree.
std::string picked(GameCriteria criteria, const char* games = four_games) {
  const GameFilter filter{std::move(criteria)};
  PgnReader trees = PgnReader::from_text(games);
  PgnReader visits = PgnReader::from_text(games);
  PgnGameBuilder builder;
  FilteredVisitor filtered{filter, builder};
  std::string rounds;
  while (visits.visit_next(filtered)) {
    const PgnGame game = trees.next().value();
    EXPECT_EQ(filter.judge(game).passes(), filtered.verdict().passes());
    EXPECT_EQ(filter.judge(game).unclear_tag(), filtered.verdict().unclear_tag());
    if (filtered.verdict().is_unclear()) rounds += '?';
    if (!filtered.verdict().passes()) continue;
    EXPECT_EQ(builder.game(), game);
    rounds += game.tag("Round").value();
  }
  EXPECT_EQ(filtered.unclear_games(), std::count(rounds.begin(), rounds.end(), '?'));
  EXPECT_EQ(filter.empty(), rounds == "1234");
  return rounds;
}

PositionPattern pattern(std::string_view fen) { return PositionPattern::parse(fen).value(); }

TEST(Filter, EveryCriterionMustHoldAndAnyItemOfAList) {
  EXPECT_EQ(picked({}), "1234");
  EXPECT_EQ(picked({.players = {"reti"}}), "12");
  EXPECT_EQ(picked({.whites = {"richard reti"}, .blacks = {"nobody", "tarta"}}), "1");
  EXPECT_EQ(picked({.winners = {"reti"}}), "12");
  EXPECT_EQ(picked({.losers = {"reti"}}), "");
  EXPECT_EQ(picked({.results = {PgnResult::draw, PgnResult::unfinished}}), "34");
  EXPECT_EQ(picked({.tags = {{"ECO", "b15"}, {"eco", "A0", TagTest::Kind::contains}}}), "13");
  EXPECT_EQ(picked({.tags = {{"ECO", "B15"}, {"Round", "3"}}}), "");
  EXPECT_EQ(picked({.min_plies = 2, .max_plies = 4}), "12");
}

TEST(Filter, WhatCannotBeUnderstoodIsUnclearOnlyWhereItWouldDecide) {
  EXPECT_EQ(picked({.min_rating = 2300}), "2?");
  EXPECT_EQ(picked({.max_rating = 2400}), "");
  EXPECT_EQ(picked({.since = PartialDate{1924}}), "234");
  EXPECT_EQ(picked({.until = PartialDate{1924, 3}}), "12?");
  EXPECT_EQ(picked({.since = PartialDate{1924, 3, 10}, .until = PartialDate{1924, 3, 30}}), "2");

  const FilterVerdict verdict =
      GameFilter{{.min_rating = 1}}.judge(*parse_pgn(R"([WhiteElo "9"] [BlackElo "high"] *)"));
  EXPECT_EQ(verdict.unclear_tag(), "BlackElo");
  EXPECT_EQ(verdict.unclear_value(), "high");
}

TEST(Filter, AFirstNameMayBeCutShort) {
  const NameMatcher names{{"Anatoly Karpov", "Robert Fischer", "Lu Chao"}, fold_ascii};
  for (const char* name : {"Karpov, An", "Karpov,Ana", "Karpov, AE", "Fischer, RJ", "Fischer RJ"}) {
    EXPECT_TRUE(names.matches(name)) << name;
  }
  for (const char* name : {"Karpov, Al", "Karpov, Anton", "Fischer, Ralf", "Chao LI"}) {
    EXPECT_FALSE(names.matches(name)) << name;
  }
}

TEST(Filter, EndingsAreThoseOfTheLastPosition) {
  EXPECT_EQ(picked({.endings = {Ending::checkmate, Ending::fifty_moves}}), "24");
  EXPECT_EQ(picked({.endings = {Ending::threefold_repetition}}), "3");
  EXPECT_EQ(picked({.endings = {Ending::fivefold_repetition}}), "");
  const char* const draws = R"(
[Round "a"] [FEN "k7/2Q5/8/8/8/8/8/K7 b - - 150 90"] *
[Round "b"] [FEN "k7/8/8/8/8/8/8/KN6 w"] *
[Round "c"] [FEN "8/8/3k4/p1p1p1p1/P1P1P1P1/3K4/8/8 w"] *
[Round "d"] [FEN "k7/1Q6/1K6/8/8/8/8/8 b - - 150 90"] 1-0
[Round "e"] 1. -- -- 2. -- -- 3. -- -- 4. -- -- *)";
  EXPECT_EQ(picked({.endings = {Ending::stalemate}}, draws), "a");
  EXPECT_EQ(picked({.endings = {Ending::insufficient_material}}, draws), "b");
  EXPECT_EQ(picked({.endings = {Ending::dead_position}}, draws), "c");
  EXPECT_EQ(picked({.endings = {Ending::seventy_five_moves}}, draws), "a");
  EXPECT_EQ(picked({.endings = {Ending::fivefold_repetition}}, draws), "e");
}

TEST(Filter, APositionIsSoughtInTheMainlineByTheFieldsGiven) {
  EXPECT_EQ(picked({.positions = {Position::initial()}}), "123");
  EXPECT_EQ(picked({.positions = {pattern("4k3/8/8/8/8/8/R7/4K3")}}), "4");
  EXPECT_EQ(picked({.positions = {pattern("4k3/8/8/8/8/8/R7/4K3 w")}}), "");
  EXPECT_EQ(picked({.positions = {pattern("4k3/8/8/8/8/8/Q7/4K3")}}), "");
  EXPECT_EQ(picked({.positions = {pattern("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR")}}),
            "");
  EXPECT_TRUE(pattern("R3k3/8/8/8/8/8/8/4K3").matches(*parse_fen("R3k3/8/8/8/8/8/8/4K3 b")));
  EXPECT_EQ(PositionPattern::parse("8/8/8").error().code(), ErrorCode::invalid_fen);
}

TEST(Filter, AGameWithAnUnusableStartReachesNoPosition) {
  const GameFilter filter{{.positions = {Position::initial()}}};
  PgnVisitor nothing;
  FilteredVisitor filtered{filter, nothing};
  ASSERT_TRUE(PgnReader::from_text(R"([FEN "8/8"] *)").visit_next(filtered));
  EXPECT_FALSE(filtered.verdict().passes());
}

TEST(Filter, AGameThatItsTagsRuleOutIsNeitherReadNorShown) {
  struct Counter : PgnVisitor {
    int calls = 0;
    void begin_game() override { ++calls; }
    void move(const Position& /*before*/, Move /*move*/) override { ++calls; }
    void end_game(const PgnReport& /*report*/) override { ++calls; }
  } counter;
  const GameFilter filter{{.players = {"nobody"}}};
  FilteredVisitor filtered{filter, counter};
  ASSERT_TRUE(PgnReader::from_text(four_games).visit_next(filtered));
  EXPECT_EQ(counter.calls, 0);
}

TEST(Filter, NamesAreComparedInTheFormThatIsInjected) {
  const PgnGame game = *parse_pgn(R"([White "Réti"] *)");
  const auto without_accent = [](std::string_view name) {
    return fold_ascii(name == "Réti" ? "Reti" : name);
  };
  EXPECT_FALSE(GameFilter({.players = {"reti"}}).judge(game).passes());
  EXPECT_TRUE(GameFilter({.players = {"reti"}}, without_accent).judge(game).passes());
}

TEST(GameFilter, FindsAPositionGivenAsMoves) {
  EXPECT_EQ(picked({.positions = {PositionPattern::parse("1. g4 e5 2. f3").value()}}), "2");
  EXPECT_EQ(picked({.positions = {PositionPattern::parse("Sf3", Language::german).value()}}), "3");
  for (const char* text : {"", "e5", "hello", "8/8/8 w"})
    EXPECT_FALSE(PositionPattern::parse(text)) << text;
}

TEST(GameFilter, FindsMaterialThatLasts) {
  constexpr const char* games = R"(
[Round "1"] [FEN "3rk3/p7/8/8/8/8/8/3RK3 w - -"] 1. Rxd8+ Kxd8 *
[Round "2"] [FEN "4k3/8/8/8/8/1r6/PP6/4K3 b - -"] 1... Rxb2 *
)";
  const auto with = [&](const char* text) {
    return picked({.materials = {MaterialPattern::parse(text).value()}}, games);
  };
  EXPECT_EQ(with("KRvKP"), "2");
  EXPECT_EQ(with("p vs r"), "2");
  EXPECT_EQ(with("KP+vK"), "1");
  EXPECT_EQ(with("KR*vKP*"), "12");
  for (const char* text : {"KR", "KRv", "KXvK", "K*vK", "KP**vK"})
    EXPECT_FALSE(MaterialPattern::parse(text)) << text;
}

TEST(GameFilter, FindsOpeningsByTheMovesAndNotByTheTags) {
  const auto table = std::make_shared<OpeningTable>(
      OpeningTable::parse("eco\tname\tpgn\nB10\tCaro-Kann\t1. e4 c6\nA04\tZukertort\t1. Nf3")
          .value());
  EXPECT_EQ(picked({.ecos = {EcoRange::parse("A00-A04").value()}, .opening_table = table}), "3");
  EXPECT_EQ(picked({.ecos = {EcoRange::parse("B15").value()}, .opening_table = table}), "");
  EXPECT_EQ(picked({.openings = {"CARO"}, .opening_table = table}), "1");
  EXPECT_EQ(picked({.openings = {"Caro"}}), "");
}

}  // namespace
}  // namespace luft
