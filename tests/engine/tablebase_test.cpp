#include <gmock/gmock.h>

#include <map>

#include "engine/engine_support.hpp"

namespace luft::test {
namespace {

// Says what the test tells it to, so that the search cannot have found the same by itself.
class ScriptedTables : public Tablebase {
 public:
  std::map<std::string, int> distances;  // of moves by SAN; any other draws. None if empty.
  Wdl for_white = Wdl::draw;             // in every position

  [[nodiscard]] int max_pieces() const noexcept override { return 4; }
  [[nodiscard]] std::optional<Wdl> wdl(const Position& position) const override {
    return position.turn() == Color::white ? for_white
                                           : static_cast<Wdl>(-static_cast<int>(for_white));
  }
  [[nodiscard]] std::optional<TablebaseEntry> probe(const Position& position) const override {
    if (distances.empty()) return std::nullopt;
    std::vector<TablebaseMove> moves;
    for (const Move move : position.legal_moves()) {
      const auto found = distances.find(to_san(position, move));
      moves.emplace_back(position, move, found == distances.end() ? 0 : found->second);
    }
    return TablebaseEntry{TablebaseEntry{0, moves}.moves().front().dtz(), moves};
  }
};

// White can take the knight with the rook on a1.
Position rook_and_knight(int clock = 0) {
  return fen("7k/8/8/n7/8/8/8/R3K3 w - - " + std::to_string(clock) + " 90");
}

const Score tablebase_win = Score::from_centipawns(tablebase_win_centipawns);

TEST(TablebaseEntry, TheClockCursesAWinUnlessTheMoveResetsItOrMates) {
  const auto outcome = [](const Position& position, const char* move, int dtz) {
    return TablebaseMove{position, parse_move(position, move).value(), dtz}.wdl_with_clock();
  };
  EXPECT_EQ(outcome(rook_and_knight(80), "Ke2", 20), Wdl::win);
  EXPECT_EQ(outcome(rook_and_knight(80), "Ke2", 21), Wdl::cursed_win);
  EXPECT_EQ(outcome(rook_and_knight(80), "Ke2", -20), Wdl::loss);
  EXPECT_EQ(outcome(rook_and_knight(80), "Ke2", -21), Wdl::blessed_loss);
  EXPECT_EQ(outcome(rook_and_knight(120), "Rxa5", 1), Wdl::win);
  EXPECT_EQ(outcome(rook_and_knight(0), "Rxa5", 101), Wdl::cursed_win);
  EXPECT_EQ(outcome(fen("7k/8/6K1/8/8/8/8/R7 w - - 120 90"), "Ra8#", 1), Wdl::win);
}

TEST(TablebaseEntry, TheWinnerHurriesAndTheLoserDelays) {
  ScriptedTables tables;
  tables.distances = {{"Ke2", 9}, {"Kd2", 5}, {"Rxa5", 101}, {"Kf1", -3}, {"Kf2", -8}};
  const Position position = rook_and_knight();
  std::vector<std::string> order;
  for (const TablebaseMove& move : tables.probe(position).value().moves()) {
    if (move.dtz() != 0) order.push_back(to_san(position, move.move()));
  }
  EXPECT_THAT(order, testing::ElementsAre("Kd2", "Ke2", "Rxa5", "Kf2", "Kf1"));
  EXPECT_EQ(tables.probe(rook_and_knight(96))->wdl(), Wdl::win);
  EXPECT_EQ(tables.probe(rook_and_knight(96))->wdl_with_clock(), Wdl::cursed_win);
}

TEST(SearchWithTables, LinesComeInTheTablesOrderWithTheirScores) {
  ScriptedTables tables;
  tables.distances = {{"Kf1", 30}, {"Rxa5", -1}};
  const Position position = rook_and_knight();
  const Analysis analysis = analyse(position, {.depth = 5, .lines = 99, .tablebase = &tables});
  ASSERT_EQ(analysis.lines().size(), position.count_legal_moves());
  EXPECT_EQ(to_san(position, *analysis.best_move()), "Kf1");
  EXPECT_EQ(analysis.score(), tablebase_win);
  EXPECT_EQ(analysis.lines()[1].score(), Score{});
  EXPECT_EQ(analysis.lines().back().score(), -tablebase_win);
  EXPECT_EQ(analysis.tablebase_hits(), position.count_legal_moves());
}

TEST(SearchWithTables, TheDistanceDecidesOnlyWhenADrawComesIntoSight) {
  ScriptedTables tables;
  const Position free = fen("7k/8/8/8/8/1n6/8/R3K3 w - - 0 90");
  tables.distances = {{"Rb1", 20}, {"Ra5", 10}};  // the second gives the rook away
  const SearchOptions options{.depth = 4, .tablebase = &tables};
  EXPECT_EQ(best_san(free, options), "Rb1");
  EXPECT_EQ(best_san(fen("7k/8/8/8/8/1n6/8/R3K3 w - - 80 90"), options), "Ra5");
  const auto circle = moves_from(free, "Ke2 Kg8 Ke1 Kh8");
  EXPECT_EQ(to_san(free, *small_engine().search(free, circle, options)->best_move()), "Ra5");
}

TEST(SearchWithTables, AMoveThatRepeatsForTheThirdTimeIsADraw) {
  ScriptedTables tables;
  tables.distances = {{"Ke2", 4}, {"Kf1", 30}};
  const Position start = rook_and_knight();
  const auto circles = moves_from(start, "Ke2 Kg8 Ke1 Kh8 Ke2 Kh7 Ke1 Kh8");
  const auto analysis = small_engine().search(start, circles, {.depth = 2, .tablebase = &tables});
  EXPECT_EQ(to_san(start, *analysis->best_move()), "Kf1");
}

TEST(SearchWithTables, AMateIsStillShownAsOne) {
  ScriptedTables tables;
  tables.distances = {{"Ra8#", 1}, {"Ra2", 3}};
  const SearchOptions options{.depth = 4, .tablebase = &tables};
  EXPECT_EQ(analyse(fen("7k/8/6K1/8/8/8/8/R7 w - - 0 1"), options).score().mate(), 1);
  tables.for_white = Wdl::win;
  EXPECT_EQ(analyse(fen("n6k/8/6K1/8/8/7P/8/R7 w - - 0 1"), options).score().mate(), 1);
}

TEST(SearchWithTables, ACaptureIntoTheTablesHasTheirResult) {
  const Position five_pieces = fen("7k/7p/8/n7/8/8/8/R3K3 w - - 0 1");
  ScriptedTables tables;
  SearchOptions options{.depth = 5, .tablebase = &tables};
  tables.for_white = Wdl::win;
  const Analysis analysis = analyse(five_pieces, options);
  EXPECT_EQ(analysis.score(), tablebase_win);
  EXPECT_GT(analysis.tablebase_hits(), 0U);

  tables.for_white = Wdl::loss;
  EXPECT_NE(best_san(five_pieces, options), "Rxa5");
  options.moves = moves_from(five_pieces, "Rxa5");
  tables.for_white = Wdl::cursed_win;
  EXPECT_EQ(analyse(five_pieces, options).score(), Score{});
  options.level = max_level;
  EXPECT_EQ(analyse(five_pieces, options).tablebase_hits(), 0U);
}

TEST(SearchWithTables, ResultsAloneShowADrawButPromiseNoWinOnARunningClock) {
  ScriptedTables tables;
  const Position position = fen("7k/8/8/8/8/8/8/R3K3 w - - 0 1");
  EXPECT_EQ(analyse(position, {.depth = 3, .tablebase = &tables}).score(), Score{});
  tables.for_white = Wdl::win;
  const Score score = analyse(position, {.depth = 3, .tablebase = &tables}).score();
  EXPECT_GT(score, Score{});
  EXPECT_LT(score, tablebase_win);
}

TEST(Chances, RiseWithTheScoreAndMirrorForTheOtherSide) {
  int before = 0;
  for (int lead = -1500; lead <= 1500; lead += 7) {
    const Chances chances{Score::from_centipawns(lead)};
    EXPECT_GE(chances.win_permille(), before);
    before = chances.win_permille();
    EXPECT_GE(chances.draw_permille(), 0);
    EXPECT_EQ(chances.loss_permille(), Chances{Score::from_centipawns(-lead)}.win_permille());
  }
  EXPECT_EQ(Chances{tablebase_win}.win_permille(), 1000);
  EXPECT_EQ(Chances{Score::from_mate(3)}.win_permille(), 1000);
  EXPECT_EQ(Chances{Score::from_mate(0)}.loss_permille(), 1000);
}

}  // namespace
}  // namespace luft::test
