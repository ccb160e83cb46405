#include <luft/core/keys.hpp>
#include <map>

#include "database/database_support.hpp"

namespace luft::test {
namespace {

using testing::ElementsAre;

std::vector<std::string> rows_of(const Database& database, const Position& position) {
  std::vector<std::string> rows;
  for (const ExploredMove& move : database.select().explore(position)->moves()) {
    rows.push_back(to_san(position, move.move()) + ' ' + std::to_string(move.tally().games()));
  }
  return rows;
}

TEST(Explorer, AgreesWithACountOfEveryGameAtAnyPly) {
  struct Visits {
    Position position;
    ResultTally all{};
    std::map<Move, ResultTally> by_move{};
    const PgnGame* last_game = nullptr;
  };
  const MixedCollection& collection = MixedCollection::shared();
  std::map<PositionKey, Visits> expected;
  for (const PgnGame& game : collection.games) {
    for (const PgnNode* node = &game.root(); node != nullptr; node = node->next()) {
      Visits& visits =
          expected.try_emplace(node->position(), Visits{node->position()}).first->second;
      if (std::exchange(visits.last_game, &game) == &game) continue;
      visits.all.add(game.result());
      if (node->next() != nullptr) visits.by_move[*node->next()->move()].add(game.result());
    }
  }

  GameSelection all = collection.database.select();
  std::size_t seen = 0;
  for (const auto& [key, visits] : expected) {
    if (visits.all.games() == 1 && ++seen % 10 != 0) continue;
    const Exploration found = all.explore(visits.position, 1).value();
    std::map<Move, ResultTally> by_move;
    for (const ExploredMove& move : found.moves()) by_move[move.move()] = move.tally();
    ASSERT_EQ(found.tally(), visits.all) << to_fen(visits.position);
    ASSERT_EQ(by_move, visits.by_move) << to_fen(visits.position);
  }
  EXPECT_GT(seen, 2000U);
}

TEST(Explorer, AGameCountsOnceWithTheMoveOfItsFirstVisit) {
  const Database database = database_of("1. Nf3 Nf6 2. Ng1 Ng8 3. e4 *\n\n1. e4 *");
  EXPECT_THAT(rows_of(database, Position::initial()),
              testing::UnorderedElementsAre("Nf3 1", "e4 1"));
  EXPECT_EQ(database.select().explore(after("e4"))->tally().games(), 2U);
}

TEST(Explorer, TheSamePiecesWithOtherRightsAreAnotherPosition) {
  const Database database = database_of(
      "1. Nf3 Nf6 2. Rg1 Ng8 3. Rh1 Nf6 4. d4 *\n\n1. Nf3 Nf6 2. c4 *\n\n"
      "1. e4 a6 2. e5 d5 3. exd6 *\n\n1. e4 d5 2. e5 a6 3. d4 *");
  EXPECT_THAT(rows_of(database, after("Nf3 Nf6 Rg1 Ng8 Rh1 Nf6")), ElementsAre("d4 1"));
  EXPECT_THAT(rows_of(database, after("e4 a6 e5 d5")), ElementsAre("exd6 1"));
  EXPECT_THAT(rows_of(database, after("e4 d5 e5 a6")), ElementsAre("d4 1"));
}

TEST(Explorer, AnEnPassantCaptureThatIsIllegalMakesNoDifference) {
  const std::string start = "4r1k1/3p4/8/4P3/8/8/8/4K3 b - - 0 1";
  const Database database = database_of("[FEN \"" + start + "\"]\n1... d5 2. e6 *");
  EXPECT_THAT(rows_of(database, fen("4r1k1/8/8/3pP3/8/8/8/4K3 w - - 0 2")), ElementsAre("e6 1"));
}

TEST(Explorer, FindsWhereGamesPartAfterHundredsOfPlies) {
  for (const int rounds : {62, 63, 64, 100}) {
    std::string shuffle = "1. ";
    for (int round = 0; round < rounds; ++round) shuffle += "Nf3 Nf6 Ng1 Ng8 ";
    std::string games;
    for (const char* end : {"e4 e5 d4", "e4 e5 f4", "e4 e5 f4 d5", "e4 c5"}) {
      games.append(shuffle).append(end).append(" *\n\n");
    }
    const Database database = database_of(games);
    EXPECT_THAT(rows_of(database, after("e4")), ElementsAre("e5 3", "c5 1")) << rounds;
    EXPECT_THAT(rows_of(database, after("e4 e5")), ElementsAre("f4 2", "d4 1")) << rounds;
    EXPECT_THAT(rows_of(database, after("e4 e5 f4")), ElementsAre("d5 1")) << rounds;
  }
}

TEST(Explorer, ANullMoveIsNoMoveAndAVariationIsNoGame) {
  const Database database = database_of("1. e4 -- (1... c5) 2. d4 *");
  EXPECT_EQ(database.select().explore(after("e4"))->tally().games(), 1U);
  EXPECT_THAT(rows_of(database, after("e4")), ElementsAre());
  EXPECT_EQ(database.select().explore(after("e4 c5"))->tally().games(), 0U);
  EXPECT_THAT(rows_of(database, fen("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -")),
              ElementsAre("d4 1"));
}

TEST(Explorer, GivesScoresRatingsYearsAndTopGamesOfWhatIsKnown) {
  const Database database = database_of(R"(
      [WhiteElo "2000"] [BlackElo "1500"] [Date "1990.01.02"] 1. e4 c5 1-0
      [WhiteElo "2100"] [BlackElo "1601"] [Date "03.04.1995"] 1. e4 c5 1/2-1/2
      [WhiteElo "2800"] [BlackElo "?"] [Date "????.??.??"] 1. e4 c5 *
      [White "Ito"] 1. e4 e5 0-1)");
  const Exploration found = database.select().explore(after("e4"), 2).value();
  ASSERT_EQ(found.moves().size(), 2U);
  const ExploredMove& sicilian = found.moves()[0];
  EXPECT_EQ(sicilian.tally().games(), 3U);
  EXPECT_EQ(sicilian.tally().score(Color::black), 0.25);
  EXPECT_EQ(sicilian.average_rating(), 1551);
  EXPECT_EQ(sicilian.last_year(), 1995);
  EXPECT_EQ(found.moves()[1].average_rating(), std::nullopt);
  EXPECT_EQ(found.moves()[1].last_year(), std::nullopt);
  EXPECT_THAT(numbers_of(found.top_games()), ElementsAre(2, 1));
  EXPECT_EQ(found.top_games()[0].date(), PartialDate{1995});
  EXPECT_EQ(found.top_games()[0].plies_before(), 1);
  EXPECT_EQ(found.top_games()[0].next_move(), sicilian.move());
}

std::vector<std::string> texts_of(const std::vector<RepertoireLine>& lines) {
  std::vector<std::string> texts;
  texts.reserve(lines.size());
  for (const RepertoireLine& line : lines) {
    texts.push_back(to_movetext(Position::initial(), line.moves()) +
                    (line.transposes() ? " =" : ""));
  }
  return texts;
}

TEST(Repertoire, FollowsWhatIsPlayedOftenEnoughAndEachPositionOnce) {
  const Database database =
      database_of(numbered_games(1, 3, "d4 d5 Nf3 Nf6 c4") + numbered_games(4, 2, "Nf3 d5 d4 Nf6") +
                  numbered_games(6, 1, "b3"));
  EXPECT_THAT(texts_of(Repertoire::of(database.select(), Color::white, {.depth = 4})->lines()),
              ElementsAre("1. d4", "1. d4 d5", "1. d4 d5 2. Nf3", "1. d4 d5 2. Nf3 Nf6", "1. Nf3",
                          "1. Nf3 d5", "1. Nf3 d5 2. d4 ="));
}

TEST(Repertoire, ManyLossesAreWorseThanAFew) {
  std::string pgn = numbered_games(1, 30, "e4 e5") + numbered_games(31, 10, "d4 d5");
  for (int round = 50; round < 62; ++round) {
    pgn += "[Round \"" + std::to_string(round) + "\"] 1. " +
           (round < 52   ? "e4 d5"
            : round < 61 ? "e4 c5 Nf3"
                         : "e4 c5 c3") +
           " 0-1\n";
  }
  pgn += numbered_games(70, 1, "e4 c5 Nf3");
  const Repertoire repertoire = Repertoire::of(database_of(pgn).select(), Color::white).value();
  EXPECT_THAT(texts_of(repertoire.weakest()), ElementsAre("1. e4 c5", "1. e4 d5"));
}

TEST(Explorer, CountsAGameOnceHoweverManyHaveAnnotatedIt) {
  Database database = database_of(numbered_games(1, 1));
  for (const char* moves : {"e4 {one view} e5", "e4 {another} e5", "d4"}) {
    add_text(database, numbered_games(1, 1, moves));
  }
  EXPECT_EQ(database.size().value(), 4U);
  const Exploration found = database.select().explore(after("e4")).value();
  EXPECT_EQ(found.tally().games(), 1U);
  EXPECT_EQ(numbers_of(found.top_games()), std::vector<std::uint64_t>{1});
}

}  // namespace
}  // namespace luft::test
