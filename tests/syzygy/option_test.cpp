#include <gtest/gtest.h>

#include "cli/tablebase_option.hpp"
#include "support/positions.hpp"
#include "syzygy/made_tables.hpp"

namespace luft::test {
namespace {

TEST(TablebaseOption, SaysWhatTheTablesKnowOrWhyTheyDoNot) {
  const MadeTables made;
  made.add("KRvK", Wdl::win);
  const SyzygyTables tables = SyzygyTables::open(made.path()).value();
  const auto sentence = [&](const char* text) {
    return app::tablebase_sentence(tables, fen(text));
  };
  EXPECT_EQ(sentence("7k/8/6K1/8/8/8/8/R7 w - - 0 1"),
            "By the tables, White wins. Best move: Ra8#");
  EXPECT_EQ(sentence("7K/6r1/8/8/8/8/8/k7 w - - 0 1"),
            "By the tables, it is a draw. Best move: Kxg7");
  EXPECT_EQ(sentence("7k/8/8/8/8/8/8/K5R1 b - - 99 90"),
            "By the tables, it is a draw by the fifty-move rule, without which White would win. "
            "Best move: Kh7");
  EXPECT_EQ(sentence("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"),
            "The tables have no answer: they have no position with a castling right.");
  EXPECT_EQ(app::tablebase_json(tables, fen("7k/8/8/8/8/8/8/K5R1 b - - 0 1")).dump(),
            R"({"wdl":-2,"dtz":-2,"wdl_with_clock":-2,"best_move":"h8h7"})");
  EXPECT_TRUE(app::tablebase_json(tables, Position{}).is_null());
}

}  // namespace
}  // namespace luft::test
