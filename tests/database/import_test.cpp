#include <filesystem>

#include "database/database_support.hpp"

namespace luft::test {
namespace {

// With the tags in their order.
void expect_all_back(const std::string& pgn) {
  std::vector<PgnGame> expected = games_in(pgn);
  std::erase_if(expected, [](const PgnGame& game) { return !game.errors().empty(); });
  const Database database = database_of(pgn);
  const std::vector<PgnGame> exported = games_in(database.select().source().value());
  ASSERT_EQ(exported.size(), expected.size());
  for (std::size_t index = 0; index < expected.size(); ++index) {
    EXPECT_EQ(exported[index], expected[index]);
    EXPECT_EQ(exported[index].tags(), expected[index].tags());
    EXPECT_EQ(database.game(index + 1).value(), expected[index]);
  }
}

TEST(Import, EveryCaseOfTheReaderComesBackOut) {
  int files = 0;
  for (const auto& file : std::filesystem::directory_iterator{LUFT_SOURCE_DIR "/tests/pgn/cases"}) {
    const std::string pgn = bytes_of(file.path());
    if (file.path().extension() != ".pgn" ||
        file.path().stem().string().starts_with("unsupported")) {
      continue;
    }
    SCOPED_TRACE(file.path());
    expect_all_back(pgn);
    ++files;
  }
  EXPECT_GT(files, 50);
}

TEST(Import, AnnotationsAndOddTagsComeBackOut) {
  expect_all_back(R"({before} [Event "a \"b\" \\"] [Own_Tag ""] [Own_Tag "é"] [Result "0-0"]
    {first} 1. e4! {a} {} {b} $20 (1. d4 ; a } brace
    (1. c4 -- 2. g3) {c {d} d5) () {after} e5 $65535 2. -- Nc6 {last} 0-0

    {no tags} 1. d4 *

    [FEN "QQQQQQQQ/QQQQQQQQ/7K/8/8/8/pp6/kr6 w - - 3 70"] 70. Qh1 Rxh1+ 71. Kg6 b1=N 1-0)");
}

TEST(Import, AGameWithoutTagsComesBackOutWhateverItStartsWith) {
  for (const char* start : {"1. $2 e4", "1.? e4", "{a} 1. $2 $3 {b} e4", "; a }\n1. $2 ; {\ne4",
                            "1. --", "1. e4 (1. $2 d4)", "1. $2"}) {
    SCOPED_TRACE(start);
    const std::string pgn = std::string{"1. c4 1-0\n\n"} + start + " *\n";
    EXPECT_EQ(database_of(pgn).size().value(), 2U);
    if (games_in(pgn).back().mainline().empty()) {
      EXPECT_EQ(to_pgn(database_of(pgn).game(2).value()), to_pgn(games_in(pgn).back()));
    } else {
      expect_all_back(pgn);
    }
  }
}

TEST(Import, EveryKindOfMoveComesBackOut) {
  std::string pgn;
  std::optional<PgnGame> game;
  play_random_games(
      5, 30,
      [&](const Position& position, Move move) {
        if (position.fullmove_number() == 1 && position.turn() == Color::white) {
          if (game) pgn += to_pgn(*game);
          game.emplace(position);
        }
        game->last().add(move).value();
      },
      250);
  expect_all_back(pgn);
}

TEST(Import, AGameIsAddedAgainOnlyForOtherAnnotations) {
  const std::string tags = "[White \"Ito\"] [Black \"Quill\"] ";
  Database database = database_of(tags + "1. e4 {a} {b} $1 e5 1-0");
  EXPECT_EQ(add_text(database, to_pgn(database.game(1).value())).duplicates(), 1U);
  EXPECT_EQ(add_text(database, tags + "[ECO \"C20\"] 1. e4 e5 1-0").duplicates(), 1U);
  EXPECT_EQ(add_text(database, tags + "1. e4 {c} e5 1-0").added(), 1U);
  EXPECT_EQ(add_text(database, tags + "1. e4 e5 0-1\n" + tags + "1. e4 e5 0-1").added(), 1U);
  EXPECT_EQ(database.size().value(), 3U);
}

TEST(Import, SaysWhichGamesItLeavesOut) {
  std::istringstream in{"1. e4 *\n\n1. e5 *\n\n[Variant \"Atomic\"]\n1. e4 *\n\n1. d4 (1. d5) *"};
  std::vector<std::uint64_t> lines;
  const auto note = [&](const PgnChunk& chunk, const ImportTotals&) {
    for (const PgnEntry& game : chunk.entries()) {
      if (!game.report().errors().empty()) lines.push_back(game.line());
    }
  };
  const ImportTotals totals = Database::in_memory().add(in, {.on_progress = note}).value();
  EXPECT_THAT(lines, testing::ElementsAre(3, 5, 8));
  EXPECT_EQ(totals.read(), 4U);
  EXPECT_EQ(totals.added(), 1U);
  EXPECT_EQ(totals.with_errors(), 2U);
  EXPECT_EQ(totals.of_other_variants(), 1U);
}

TEST(Import, RefusesAGameThatCouldNotBeReadAgain) {
  // In UTF-8, this comment is past the reader's limit.
  Database database = Database::in_memory();
  EXPECT_EQ(add_text(database, "1. e4 {" + std::string(600'000, '\xe9') + "} *").with_errors(), 1U);
  EXPECT_EQ(database.size().value(), 0U);
}

TEST(Import, AStopKeepsWhatWasReadAndASecondCallAddsTheRest) {
  const std::string pgn = numbered_games(1, 300, "e4 {" + std::string(2000, 'x') + '}');
  std::istringstream in{pgn};
  StopSource stop;
  Database database = Database::in_memory();
  const auto request_stop = [&](const PgnChunk&, const ImportTotals&) { stop.request_stop(); };
  const std::uint64_t added = database.add(in, {{}, request_stop, stop.get_token()})->added();
  EXPECT_THAT(added, testing::AllOf(testing::Gt(0U), testing::Lt(300U)));
  EXPECT_EQ(add_text(database, pgn).added(), 300 - added);
}

TEST(Import, KnowsOfGamesThatAnotherProgramAddsMeanwhile) {
  const ScratchFolder folder;
  Database ours = Database::open_or_create(folder / "games.db").value();
  Database theirs = Database::open(folder / "games.db").value();
  GameImporter importer{ours};
  const auto import = [&](const std::string& pgn) {
    std::istringstream in{pgn};
    ParallelChunkReader reader{in, [](PgnChunk& chunk) {
                                 GameBatch batch;
                                 while (batch.read_next(chunk)) {
                                 }
                                 return batch;
                               }};
    while (reader.next() != nullptr) importer.add(std::move(reader.value())).value();
    importer.flush().value();
  };
  import(numbered_games(1, 2));
  add_text(theirs, numbered_games(2, 3));
  import(numbered_games(4, 2));
  EXPECT_EQ(importer.totals().added(), 3U);
  EXPECT_EQ(theirs.select().explore(after("e4"))->tally().games(), 5U);
}

TEST(Import, ThereIsNoGameZeroNorOnePastTheLast) {
  const Database database = database_of("1. e4 *");
  EXPECT_EQ(database.game(0).error().code(), ErrorCode::invalid_argument);
  EXPECT_EQ(database.game(2).error().code(), ErrorCode::invalid_argument);
}

TEST(Import, ASourceThatBreaksOffLeavesWholeGamesOnly) {
  const std::string first = numbered_games(1, 1);
  const std::string pgn = first + "[Round \"2\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 {so} 1-0";
  for (std::size_t cut = first.size(); cut < pgn.size(); ++cut) {
    std::optional<std::string> name = "archive";
    std::string rest = pgn.substr(0, cut);
    const auto read = [&](char* buffer, std::size_t size) -> Result<std::size_t> {
      if (rest.empty()) return Error{ErrorCode::unreadable_input, "It is cut short."};
      const std::size_t count = rest.copy(buffer, size);
      rest.erase(0, count);
      return count;
    };
    Database database = Database::in_memory();
    database.add(PgnSource{[&] { return std::exchange(name, std::nullopt); }, read}).value();
    EXPECT_EQ(database.size().value(), 1U) << pgn.substr(0, cut);
  }
}

TEST(Import, AnAnnotatedGameIsTheOneThatItsExportIs) {
  const std::string pgn =
      "[Round \"1\"] {a} {b} 1. e4 -- 2. d4! (2. c4 {c}) e5 1-0\n"
      "[Round \"2\"] 1. e4 -- 2. d4 $1 1-0\n"
      "[FEN \"4k3/8/8/8/8/8/8/R3K3 w Q\"] 1. O-O-O *\n";
  Database database = database_of(pgn);
  std::string exported;
  for (const PgnGame& game : games_in(pgn)) exported += to_pgn(game);
  EXPECT_EQ(add_text(database, exported).duplicates(), 3U);
}

}  // namespace
}  // namespace luft::test
