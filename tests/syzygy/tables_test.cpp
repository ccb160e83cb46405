#include <gmock/gmock.h>

#include <luft/syzygy/tables.hpp>

#include "support/positions.hpp"
#include "syzygy/made_tables.hpp"

namespace luft::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Position lone_queen = fen("8/8/8/4k3/8/8/8/KQ6 w - - 0 1");

SyzygyTables open_made(const MadeTables& made) { return SyzygyTables::open(made.path()).value(); }

TEST(Syzygy, AnswersForTheSideToMoveInEitherColour) {
  const MadeTables made;
  made.add("KQvK", Wdl::win);
  const SyzygyTables tables = open_made(made);
  EXPECT_EQ(tables.max_pieces(), 3);
  EXPECT_EQ(tables.wdl(lone_queen), Wdl::win);
  EXPECT_EQ(tables.wdl(lone_queen.mirrored()), Wdl::win);
  EXPECT_EQ(tables.probe(lone_queen).value().dtz(), 1);
  EXPECT_EQ(tables.probe(after("Qb2+", lone_queen)).value().dtz(), -2);
  EXPECT_EQ(tables.wdl(after("Qe4+", lone_queen)), Wdl::draw);
  EXPECT_EQ(tables.probe(lone_queen)->moves().size(), lone_queen.count_legal_moves());
  EXPECT_THAT(tables.damage(), ElementsAre());

  const TablebaseEntry mated = tables.probe(fen("7k/6Q1/6K1/8/8/8/8/8 b - - 0 1")).value();
  EXPECT_EQ(mated.wdl_with_clock(), Wdl::loss);
  EXPECT_EQ(mated.best_move(), std::nullopt);
}

TEST(Syzygy, HasNoAnswerWithCastlingOrMorePiecesOrNoTable) {
  const MadeTables made;
  made.add("KRvK", Wdl::win);
  const SyzygyTables tables = open_made(made);
  EXPECT_EQ(tables.wdl(fen("4k3/8/8/8/8/8/8/R3K3 w - - 0 1")), Wdl::win);
  for (const Position& position : {fen("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"), Position{}, lone_queen}) {
    EXPECT_FALSE(tables.wdl(position));
    EXPECT_FALSE(tables.probe(position));
  }
}

TEST(Syzygy, NeedsTheTablesAfterACaptureOrAPromotionToBeThereAndSound) {
  const Position can_capture = fen("6k1/8/8/n7/8/8/8/Q3K3 w - - 0 1").mirrored();
  const Position can_promote = fen("8/P7/8/8/8/8/8/K6k w - - 0 1");
  const MadeTables made;
  for (const char* ending : {"KQvKN", "KPvK", "KRvK", "KBvK", "KNvK"}) made.add(ending);
  EXPECT_FALSE(open_made(made).wdl(can_capture));
  EXPECT_FALSE(open_made(made).probe(can_promote));

  made.add("KQvK", Wdl::win);
  EXPECT_EQ(open_made(made).wdl(can_capture), Wdl::win);
  EXPECT_EQ(to_san(can_promote, *open_made(made).probe(can_promote)->best_move()), "a8=Q+");

  made.write("KQvK.rtbw", table_bytes("KQvK.rtbw", Wdl::loss));
  EXPECT_FALSE(open_made(made).wdl(can_capture));
  EXPECT_FALSE(open_made(made).probe(can_promote));
}

TEST(Syzygy, AChangeToAnyByteGivesNoAnswerAndNamesTheFile) {
  const MadeTables made;
  for (const std::string name : {"KQvK.rtbw", "KQvK.rtbz"}) {
    made.add("KQvK", Wdl::win);
    for (const std::size_t place : {0, 4, 5, 7, 10, 11, 40, 79}) {
      std::string bytes = table_bytes(name, Wdl::win);
      bytes[place] = static_cast<char>(bytes[place] ^ 1 << place % 8);
      made.write(name, bytes);
      const SyzygyTables tables = open_made(made);
      EXPECT_FALSE(tables.probe(lone_queen)) << name << place;
      EXPECT_THAT(tables.damage(), ElementsAre(HasSubstr(name)));
    }
  }
  EXPECT_EQ(open_made(made).wdl(lone_queen), Wdl::win);
}

TEST(Syzygy, ATableTooLargeToHashMustStillStartAndEndRightly) {
  const Position position = fen("7k/8/8/8/8/8/8/KQRBN3 b - - 0 1");
  const std::string name = "KQRBNvK.rtbw";
  const std::string sound = table_bytes(name, Wdl::win);
  const MadeTables made;
  for (const auto& [bytes, fault] : {std::pair{std::string(80, '\0'), "does not start"},
                                     {table_bytes("KQRBNvK.rtbz"), "does not start"},
                                     {table_bytes("KQRBvKN.rtbw"), "not for the pieces"},
                                     {sound.substr(0, 64) + std::string(16, '\0'), "blank"}}) {
    made.write(name, bytes);
    const SyzygyTables tables = open_made(made);
    EXPECT_FALSE(tables.wdl(position));
    EXPECT_THAT(tables.damage(), ElementsAre(HasSubstr(fault)));
  }
  made.write(name, sound);
  EXPECT_EQ(open_made(made).wdl(position), Wdl::loss);
}

TEST(Syzygy, RefusesFoldersThatCannotBeUsed) {
  const MadeTables made;
  const auto refusal = [](const std::string& path) {
    return SyzygyTables::open(path).error().message();
  };
  EXPECT_THAT(refusal(""), HasSubstr("No folder"));
  EXPECT_THAT(refusal(made.path()), HasSubstr("no Syzygy table"));
  made.add("KQvK");
  EXPECT_THAT(refusal(made.path() + ':' + made.file("absent")), HasSubstr("absent: No such"));
  for (const std::size_t length : {0, 16, 79}) {
    made.write("KQvK.rtbz", table_bytes("KQvK.rtbz").substr(0, length));
    EXPECT_THAT(refusal(made.path()), HasSubstr("KQvK.rtbz: It is incomplete"));
  }
}

TEST(Syzygy, FoldersCanBeUsedTogetherOrByTurns) {
  const MadeTables first;
  const MadeTables second;
  first.add("KQvK", Wdl::win);
  second.add("KQvK", Wdl::cursed_win);
  second.add("KBvK");
  const SyzygyTables both = SyzygyTables::open(first.path() + "::" + second.path() + ':').value();
  const SyzygyTables alone = open_made(second);
  EXPECT_EQ(both.wdl(lone_queen), Wdl::win);
  EXPECT_EQ(alone.probe(lone_queen).value().dtz(), 101);
  EXPECT_EQ(both.wdl(fen("8/8/8/4k3/8/8/8/KB6 w - - 0 1")), Wdl::draw);
}

}  // namespace
}  // namespace luft::test
