#include <gmock/gmock.h>

#include <luft/coach/puzzle_csv.hpp>
#include <luft/coach/worksheet.hpp>

#include "coach/coach_support.hpp"

namespace luft::test {
namespace {

constexpr std::string_view fork_fen = "r3k3/7p/8/3N4/8/8/8/4K3 b - - 0 40";
const std::string fork_row = "a1," + std::string{fork_fen} + ",h7h6 d5c7 e8d7 c7a8,900";
const std::string fork_line = fork_row + ",,,,endgame fork short,,\n";

// Each puzzle as it is written again, or its line and error.
std::vector<std::string> read_puzzles(const std::string& text) {
  std::istringstream in{text};
  PuzzleReader reader{in};
  std::vector<std::string> read;
  while (const auto puzzle = reader.next()) {
    read.push_back(*puzzle ? to_csv(**puzzle)
                           : std::to_string(reader.line()) + ": " + puzzle->error().message());
  }
  return read;
}

std::vector<Puzzle> puzzles_from(std::string_view pgn, std::optional<Color> side) {
  Engine engine;
  const Review review = Review::of(record_of(pgn), engine, {.nodes = 1'000}).value();
  return make_puzzles(review, engine, {.side = side, .nodes = 3'000}).value();
}

TEST(Puzzle, HasLichesssNamesForItsThemes) {
  const Position start = fen("6k1/p4ppp/8/8/8/8/8/R1R1K3 b");
  EXPECT_THAT(Puzzle::create(start, moves_from(start, "a6 Rc8#"))->themes(),
              ElementsAre("backRankMate", "endgame", "mate", "mateIn1", "oneMove"));
  EXPECT_THAT(Puzzle::create(start, moves_from(start, "a6")).error().message(),
              HasSubstr("one of the solver's"));
}

TEST(Puzzle, ItsThemesCanBeWrittenInWords) {
  EXPECT_EQ(theme_in_words("backRankMate"), "back rank mate");
  EXPECT_EQ(theme_in_words("mateIn12"), "mate in 12");
  EXPECT_EQ(theme_in_words("attackingF2F7"), "attacking f2 f7");
  EXPECT_EQ(theme_in_words("superGM"), "super gm");
}

TEST(Puzzle, AsAGameStartsAtTheBoardToSolve) {
  const Position start = fen(fork_fen);
  const PgnGame game = to_pgn_game(
      Puzzle::create(start, moves_from(start, "h6 Nc7+ Kd7 Nxa8"), {.id = "a1"}).value());
  EXPECT_EQ(game.root().position(), after("h6", start));
  EXPECT_EQ(game.last().san(), "Nxa8");
  EXPECT_EQ(game.tag("Event"), "White to move");
  EXPECT_EQ(game.tag("PuzzleThemes"), "endgame fork short");
  EXPECT_EQ(game.tag("PuzzleRating"), std::nullopt);
}

TEST(PuzzleReader, ReadsAFileHoweverItWasSaved) {
  const std::string moves = "h7h6 d5c7 e8d7 c7a8";
  for (const std::string& text :
       {puzzle_csv_header() + fork_line + puzzle_csv_header(), fork_row,
        "\xEF\xBB\xBF" + puzzle_csv_header() + fork_row + "\r\n,,,\r\n",
        "sep=,\nFor Monday,,,\n,,,\n" + puzzle_csv_header() + fork_row,
        "sep=,\nMonday, club 3/4, set A\n,,,\n" + puzzle_csv_header() + fork_row,
        "1/8/2026 to 7/8/2026, https://example.org/a/b\n" + puzzle_csv_header() + fork_row,
        "Mate in 1/2/3/4/5, 1/8/2026\nPieces K/Q/R/B/N\n" + puzzle_csv_header() + fork_row,
        "Set A, week 1/2/3/4/5\nGroups B1/B2/B3/B4/B5\n" + puzzle_csv_header() + fork_row,
        "Set A, weeks 1/2/3/4/5,,\n" + puzzle_csv_header() + fork_row,
        "From https://example.org/book/1/2/3/4\nGroups K1/K2/K3/K4/K5\n" + puzzle_csv_header() +
            fork_row,
        "Set A, Week1/2/3/4/5\n" + puzzle_csv_header() + fork_row,
        "Puzzle Id,FEN,Moves,Rating\n" + fork_row,
        "rating;moves;fen;puzzleid\r900; \"" + moves + "\";" + std::string{fork_fen} + ";a1"}) {
    EXPECT_THAT(read_puzzles(text), ElementsAre(fork_line)) << text;
  }
}

TEST(PuzzleReader, ReadsAFirstLineWhoseIdHasACommaOrASemicolon) {
  const std::string line = "\"Set A, 1\"" + fork_line.substr(2);
  EXPECT_THAT(read_puzzles(line), ElementsAre(line));
  EXPECT_THAT(read_puzzles("\"Set A, 1\";" + std::string{fork_fen} + ";h7h6 d5c7 e8d7 c7a8;900"),
              ElementsAre(line));
  const std::string with_semicolon = "\"Set A; 1\"" + fork_line.substr(2);
  EXPECT_THAT(read_puzzles(with_semicolon), ElementsAre(with_semicolon));
}

TEST(PuzzleReader, NeverTakesAPuzzleForTheNamesOfTheColumns) {
  const std::string line = fork_row + ",,,,fen,moves,\n";
  EXPECT_THAT(read_puzzles(puzzle_csv_header() + line), ElementsAre(line));
}

TEST(PuzzleReader, SaysWhatIsWrongWithALineAndGoesOn) {
  const std::string start = "b," + std::string{fork_fen};
  EXPECT_THAT(
      read_puzzles(puzzle_csv_header() + start + ",h7h6 d5d6\n" + start + ",h7h6 d5c7 e8d7\n\"\n" +
                   std::string(70'000, 'x') + '\n' + fork_row),
      ElementsAre(HasSubstr("2: Move 2 is refused"), HasSubstr("3: The moves end with"),
                  HasSubstr("4: A quotation mark"), HasSubstr("5: The line is longer"), fork_line));
  EXPECT_THAT(read_puzzles("a0,r3k3/8/3N4/8/8/8/4K3 b,h7h6 d5c7\n" + fork_row),
              ElementsAre(HasSubstr("1: A FEN starts with 8 ranks"), fork_line));
  EXPECT_THAT(read_puzzles(start + ",\"h7h6 d5c7\n" + fork_row),
              ElementsAre(HasSubstr("1: A quotation mark"), fork_line));
  EXPECT_THAT(read_puzzles(start + '\n' + fork_row),
              ElementsAre(HasSubstr("one of the solver's"), fork_line));
  EXPECT_THAT(read_puzzles("a0,r3k3/7p/3N4/8/4K3 b,h7h6 d5c7\n" + fork_row),
              ElementsAre(HasSubstr("1: A FEN starts with 8 ranks"), fork_line));
  EXPECT_THAT(read_puzzles("a0,r7/7p/8/3N4/8/8/8/8 b,h7h6 d5c7\n" + fork_row),
              ElementsAre(HasSubstr("king"), fork_line));
  for (const std::string& other :
       {std::string{"[Event \"?\"]\n1. e4\n"}, std::string{fork_fen} + " bm h6;\n",
        std::string{fork_fen} + ",h7h6 d5c7\n"}) {
    EXPECT_THAT(read_puzzles(other + other), ElementsAre(HasSubstr("1: This is no file of")))
        << other;
  }
  // Only the names of the columns show that what stood above them was no puzzle.
  EXPECT_THAT(read_puzzles("a0,broken\n" + fork_row),
              ElementsAre(HasSubstr("1: This is no file of")));
  // A puzzle is never skipped as a title.
  EXPECT_THAT(read_puzzles("a0,broken\n" + fork_line + puzzle_csv_header() + fork_row),
              ElementsAre(HasSubstr("1: This is no file of")));
}

TEST(PuzzleCsv, KeepsNamesAsTextAndChess960AsItIs) {
  const Position start = fen960("4k3/8/8/8/8/8/8/1K5R b H -");
  const std::string line =
      to_csv(Puzzle::create(start, moves_from(start, "Ke7 O-O"), {.source = "=A, \"B\""}).value());
  EXPECT_THAT(line, HasSubstr(",\"'=A, \"\"B\"\"\","));
  EXPECT_THAT(read_puzzles(line), ElementsAre(line));
}

TEST(MakePuzzles, AsksForTheMoveThatWasMissedOrElseForThePunishment) {
  for (const auto side : {std::optional{Color::white}, {Color::black}, {}}) {
    const std::vector<Puzzle> puzzles = puzzles_from("1. f3 e5 2. g4 a6", side);
    ASSERT_EQ(puzzles.size(), 1U);
    EXPECT_EQ(to_movetext(puzzles[0].position(), puzzles[0].solution()), "2... Qh4#");
  }
}

TEST(MakePuzzles, MakesNoneWhereTwoMovesWouldDo) {
  const std::string game = "[FEN \"r5k1/5ppp/8/8/7r/8/PP6/K1R1R3 b - - 0 1\"] 1... Ra5";
  Engine engine;
  ASSERT_EQ(Review::of(record_of(game), engine, {.nodes = 1'000})->moves()[0].judgement(),
            Judgement::blunder);
  EXPECT_THAT(puzzles_from(game, {}), testing::IsEmpty());
}

TEST(MakePuzzles, AsksForAPlainRecaptureOnlyIfItWasMissed) {
  const std::string game = "1. e4 e5 2. Qh5 Nc6 3. Qxe5+ ";
  EXPECT_THAT(puzzles_from(game + "Nxe5", {}), testing::IsEmpty());
  EXPECT_THAT(puzzles_from(game, {}), testing::IsEmpty());
  for (const auto side : {std::optional{Color::white}, {Color::black}, {}}) {
    const std::vector<Puzzle> puzzles = puzzles_from(game + "Qe7", side);
    ASSERT_EQ(puzzles.size(), 1U);
    EXPECT_EQ(to_san(puzzles[0].position(), puzzles[0].solution()[0]), "Nxe5");
  }
}

TEST(MakePuzzles, KeepsARecaptureThatIsATactic) {
  const std::vector<Puzzle> puzzles =
      puzzles_from("[FEN \"3r2k1/5ppp/8/8/8/8/5PPP/3n1RK1 w - - 0 1\"] 1. Rxd1 Rxd1#", {});
  ASSERT_EQ(puzzles.size(), 1U);
  EXPECT_EQ(to_movetext(puzzles[0].position(), puzzles[0].solution()), "1... Rxd1#");
}

TEST(Puzzle, AcceptsItsSolutionAndAnyOtherMate) {
  const Position start = fen("6k1/p4ppp/8/8/8/8/8/1R2R1K1 b - -");
  const Puzzle puzzle = Puzzle::create(start, moves_from(start, "a6 Re8#")).value();
  const auto accepts = [&](const char* san) {
    return puzzle.accepts(0, parse_move(puzzle.position(), san).value());
  };
  EXPECT_TRUE(accepts("Re8#"));
  EXPECT_TRUE(accepts("Rb8#"));
  EXPECT_FALSE(accepts("Re7"));
  EXPECT_FALSE(puzzle.accepts(1, puzzle.solution().front()));
}

TEST(Worksheet, HasSixDiagramsOnAPageAndTheirAnswersOverleaf) {
  const Position position = after("f3 e5 g4");
  const std::vector<Exercise> exercises(7, {position, moves_from(position, "Qh4#"), "A <b> & C"});
  const std::vector<std::string> pages = worksheet_pages(exercises, {.title = "</text>"}).value();
  ASSERT_EQ(pages.size(), 4U);
  EXPECT_THAT(pages[0], testing::AllOf(testing::HasSubstr("6. Black to move"),
                                       testing::HasSubstr("&lt;/text&gt;"),
                                       testing::Not(testing::HasSubstr("Qh4"))));
  EXPECT_THAT(pages[1], testing::AllOf(testing::HasSubstr("2... Qh4#"),
                                       testing::HasSubstr("A &lt;b&gt; &amp; C")));
  EXPECT_THAT(pages[2], testing::HasSubstr("7. Black to move"));
  EXPECT_FALSE(worksheet_pages(std::vector<Exercise>{{Position{}, exercises[0].solution}}));
}

TEST(Worksheet, HasRoomToWriteAndNamesTheThemesOnlyWithTheAnswers) {
  const Position position = after("h6", fen(fork_fen));
  const std::vector<Move> solution = moves_from(position, "Nc7+ Kd7 Nxa8");
  const std::vector<Exercise> exercises{
      {position, solution, "", {"endgame", "fork"}},
      {position, solution, "", {"endgame", "mate", "mateIn2", "short"}}};
  const std::vector<std::string> pages = worksheet_pages(exercises).value();
  EXPECT_THAT(pages[0], testing::AllOf(HasSubstr(">Name<"), HasSubstr(">Date<"),
                                       HasSubstr(">Answer<"), testing::Not(HasSubstr("fork"))));
  EXPECT_THAT(pages[1], testing::AllOf(HasSubstr(">Theme: fork, endgame <"),
                                       HasSubstr(">Theme: mate in 2, endgame <")));
}

}  // namespace
}  // namespace luft::test
