#include "database/database_support.hpp"

namespace luft::test {
namespace {

std::vector<GameCriteria> every_kind_of_criteria() {
  const auto table = std::make_shared<const OpeningTable>(
      OpeningTable::parse("eco\tname\tpgn\nC20\tOpen Game\t1. e4 e5\n").value());
  const PositionPattern knights = PositionPattern::parse("Nf3 Nf6").value();
  return {
      {.players = {"ashby lorne"}},
      {.whites = {"quill", "ito"}, .blacks = {"ashby"}},
      {.winners = {"ito"}},
      {.players = {"quill"}, .losers = {"m ashby-lorne"}},
      {.results = {PgnResult::draw, PgnResult::unfinished}},
      {.min_rating = 1600},
      {.max_rating = 1900},
      {.since = PartialDate{1985, 6}},
      {.since = PartialDate{1980}, .until = PartialDate{2020, 3}},
      {.tags = {{"event", "BLITZ", TagTest::Kind::contains}}},
      {.min_plies = 10, .max_plies = 30},
      {.endings = {Ending::checkmate}},
      {.positions = {knights, after("e4")}},
      {.min_rating = 1000, .positions = {knights}},
      {.positions =
           {PositionPattern::parse("rnbqkbnr/pppppppp/8/8/8/4P3/PPPP1PPP/RNBQKBNR").value()}},
      {.materials = {MaterialPattern::parse("KQRRBBNP*vKQRRBBNNP*").value()}},
      {.ecos = {EcoRange::parse("C").value()}, .opening_table = table},
      {.openings = {"open"}, .opening_table = table},
  };
}

TEST(Selection, HasTheGamesThatItsFilterPasses) {
  const MixedCollection& collection = MixedCollection::shared();
  int place = 0;
  for (const GameCriteria& criteria : every_kind_of_criteria()) {
    SCOPED_TRACE(place++);
    const GameFilter filter{criteria};
    std::vector<std::uint64_t> expected;
    std::uint64_t unclear = 0;
    for (std::size_t index = 0; index < collection.games.size(); ++index) {
      const FilterVerdict verdict = filter.judge(collection.games[index]);
      if (verdict.passes()) expected.push_back(index + 1);
      if (verdict.is_unclear()) ++unclear;
    }
    ASSERT_FALSE(expected.empty());
    GameSelection games = collection.database.select(filter);
    EXPECT_EQ(numbers_of(games.list({.limit = 5000})->games()), expected);
    EXPECT_EQ(games.statistics()->tally().games(), expected.size());
    if (criteria.positions.empty()) {
      EXPECT_EQ(games.unclear_games(), unclear);
    }
  }
}

TEST(Selection, SeesGamesThatAreAddedLater) {
  Database database = database_of("[White \"Ito\"] 1. e4 *\n[White \"Quill\"] 1. d4 *");
  GameSelection games = database.select(GameFilter{{.whites = {"ito"}}});
  EXPECT_EQ(games.list()->total(), 1U);
  add_text(database, "[White \"Ito\"] 1. a3 *\n[White \"Quill\"] 1. a4 *");
  EXPECT_THAT(numbers_of(games.list()->games()), testing::ElementsAre(1, 3));
}

TEST(Selection, PagesMakeUpTheSortedList) {
  using Key = std::pair<int, std::string>;
  const auto name = [](const char* side) {
    return [=](const GameSummary& game) { return Key{0, fold_ascii(game.tag(side).value())}; };
  };
  const std::pair<GameOrder, std::function<Key(const GameSummary&)>> orders[] = {
      {GameOrder::added,
       [](const auto& game) {
         return Key{game.number(), ""};
       }},
      {GameOrder::plies,
       [](const auto& game) {
         return Key{game.plies(), ""};
       }},
      {GameOrder::result,
       [](const auto& game) {
         return Key{static_cast<int>(game.result()), ""};
       }},
      {GameOrder::white, name("White")},
      {GameOrder::black, name("black")},
      {GameOrder::rating,
       [](const auto& game) {
         return Key{game.rating(Color::white).value_or(0) + game.rating(Color::black).value_or(0),
                    ""};
       }},
      {GameOrder::date, [](const auto& game) {
         const PartialDate date = game.date().value_or(PartialDate{0});
         return Key{10'000 * date.year() + 100 * date.month() + date.day(), ""};
       }}};

  GameSelection games = database_of(random_games(4, 60)).select();
  for (const auto& [order, key] : orders) {
    for (const bool descending : {false, true}) {
      std::vector<GameSummary> expected = games.list({.limit = 60})->games();
      std::stable_sort(expected.begin(), expected.end(), [&, &key = key](auto& a, auto& b) {
        return descending ? key(b) < key(a) : key(a) < key(b);
      });
      std::vector<GameSummary> paged;
      for (std::uint64_t offset = 0; offset < 100; offset += 25) {
        const GamePage page = games.list({{}, order, descending, offset, 25}).value();
        EXPECT_EQ(page.total(), 60U);
        paged.insert(paged.end(), page.games().begin(), page.games().end());
      }
      EXPECT_EQ(numbers_of(paged), numbers_of(expected)) << static_cast<int>(order);
    }
  }
}

TEST(Selection, ListsTheGamesOfAPosition) {
  GameSelection games = database_of("1. d4 e6 2. e4 *\n\n1. c4 *\n\n1. e4 e6 2. d4 d5 *").select();
  const GamePage page = games.list({.position = after("e4 e6 d4")}).value();
  EXPECT_THAT(numbers_of(page.games()), testing::ElementsAre(1, 3));
  EXPECT_EQ(page.games()[0].next_move(), std::nullopt);
  EXPECT_EQ(page.games()[1].plies_before(), 3);
}

TEST(Selection, SortsNamesAsItsFilterFoldsThem) {
  const Database database = database_of(
      "[White \"Zeller\"] 1. e4 *\n[White \"Écs\"] 1. e4 *\n[White \"abel\"] 1. e4 *\n");
  const auto fold = [](std::string_view name) { return name == "Écs" ? "ecs" : fold_ascii(name); };
  const GamePage page =
      database.select(GameFilter{{}, fold}).list({.order = GameOrder::white}).value();
  EXPECT_THAT(numbers_of(page.games()), testing::ElementsAre(3, 2, 1));
}

}  // namespace
}  // namespace luft::test
