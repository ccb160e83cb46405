#include <gmock/gmock.h>

#include <luft/openings/book_builder.hpp>
#include <luft/pgn/reader.hpp>
#include <map>

#include "support/positions.hpp"

namespace luft::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

Book book_of(const std::string& games, const BookOptions& options = {}) {
  BookBuilder builder{options};
  PgnReader reader = PgnReader::from_text(games);
  while (const auto game = reader.next()) builder.add(*game);
  return builder.build();
}

// "e4 3, d4 1"
std::string listed(const Book& book, const Position& position = {}) {
  std::string text;
  for (const BookMove entry : book.moves(position)) {
    text += (text.empty() ? "" : ", ") + to_san(position, entry.move()) + ' ' +
            std::to_string(entry.weight());
  }
  return text;
}

const std::string start_key = "\x46\x3b\x96\x18\x16\x91\xfc\x9c"s;
const std::string four_games = "1. e4 e5 1-0\n\n1. e4 c5 1/2-1/2\n\n1. d4 d5 *\n\n1. f3 e5 0-1\n";

TEST(Book, IsWrittenInThePolyglotFormat) {
  EXPECT_EQ(book_of("1. e4 1-0").to_bytes(), start_key + "\x03\x1c\0\x02\0\0\0\0"s);
  const std::string castling = book_of("[FEN \"4k3/8/8/8/8/8/8/4K2R w K -\"]\n1. O-O *").to_bytes();
  EXPECT_EQ(castling.substr(8, 2), "\x01\x07");  // e1h1
}

TEST(Book, LeavesOutIllegalAndWeightlessEntriesButKeepsTheirBytes) {
  const std::string bytes = start_key + "\x02\xdb\0\x01\0\0\0\x09"s +  // d4
                            start_key + "\x03\x24\0\x09\0\0\0\0"s +    // e2e5
                            start_key + "\x01\x95\0\0\0\0\0\0"s +      // Nf3, weighing nothing
                            start_key + "\x03\x1c\x01\0\0\0\0\0"s;     // e4
  const Book book = Book::from_bytes(bytes).value();
  EXPECT_EQ(listed(book), "e4 256, d4 1");
  EXPECT_EQ(book.to_bytes(), bytes);
}

TEST(Book, GivesBackEveryKindOfMove) {
  play_random_games(21, 10, [](const Position& position, Move move) {
    PgnGame game{position};
    game.root().add(move).value();
    BookBuilder builder;
    builder.add(game);
    ASSERT_EQ(Book::from_bytes(builder.build().to_bytes())->choose(position, 0), move)
        << to_fen(position);
  });
}

TEST(Book, RefusesWhatIsNoBook) {
  const std::string bytes = book_of(four_games).to_bytes();
  EXPECT_THAT(Book::from_bytes(bytes.substr(0, 40)).error().message(), HasSubstr("cut short"));
  EXPECT_THAT(Book::from_bytes(bytes + bytes).error().message(), HasSubstr("out of order"));
  EXPECT_THAT(Book::open(LUFT_SOURCE_DIR "/README.md").error().message(),
              HasSubstr("README.md: This is no Polyglot book"));
  EXPECT_THAT(Book::open("no-such.bin").error().message(), HasSubstr("no-such.bin: No such file"));
  EXPECT_FALSE(Book::open(LUFT_SOURCE_DIR));
}

TEST(Book, ChoosesInProportionToTheWeights) {
  const Book book = book_of(four_games);
  std::map<std::string, int> chosen;
  for (std::uint64_t seed = 0; seed < 2000; ++seed) ++chosen[to_san({}, *book.choose({}, seed))];
  EXPECT_NEAR(chosen["e4"], 1500, 80);
  EXPECT_EQ(chosen["e4"] + chosen["d4"], 2000);
  EXPECT_EQ(book.choose(after("a3"), 1), std::nullopt);
}

TEST(BookBuilder, WeighsMovesByTheirResults) {
  const Book book = book_of(four_games);
  EXPECT_EQ(listed(book), "e4 3, d4 1");
  EXPECT_EQ(listed(book, after("e4")), "c5 1");
  EXPECT_EQ(listed(book, after("f3")), "e5 2");
}

TEST(BookBuilder, JoinsTranspositionsAndCountsAGameOnce) {
  const Book book = book_of("1. Nf3 Nf6 2. d4 d5 *\n\n1. d4 Nf6 2. Nf3 d5 *\n");
  EXPECT_EQ(listed(book, after("Nf3 Nf6 d4")), "d5 2");
  EXPECT_EQ(listed(book_of("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 1-0")), "Nf3 2");
}

TEST(BookBuilder, TakesWhatItsOptionsSay) {
  EXPECT_EQ(listed(book_of(four_games, {.min_games = 2})), "e4 3");
  EXPECT_EQ(book_of(four_games, {.depth = 1}).size(), 2U);
  EXPECT_EQ(listed(book_of(four_games, {.side = Color::black})), "");
  const std::string repertoire = "1. e4 (1. d4 d5 2. c4) 1... -- 2. d4 1-0";
  EXPECT_EQ(book_of(repertoire).size(), 1U);
  EXPECT_EQ(listed(book_of(repertoire, {.variations = true}), after("d4 d5")), "c4 1");
}

TEST(BookBuilder, ScalesWeightsThatDoNotFit) {
  BookBuilder builder;
  builder.add(parse_pgn("1. e4 1-0").value());
  builder.add(parse_pgn("1. d4 *").value());
  for (int doubling = 0; doubling < 17; ++doubling) builder.add(builder);
  builder.add(parse_pgn("1. c4 *").value());
  EXPECT_EQ(listed(builder.build()), "e4 65535, d4 32767, c4 1");
}

TEST(Book, MergesByPreferenceOrByAdding) {
  const Book first = book_of("1. e4 1-0");
  const Book second = book_of("1. e4 e5 *\n\n1. d4 *");
  EXPECT_EQ(listed(first.merged_with(second)), "e4 2");
  EXPECT_EQ(listed(first.merged_with(second), after("e4")), "e5 1");
  EXPECT_EQ(listed(first.merged_with(second, BookMerge::add_weights)), "e4 3, d4 1");
  EXPECT_TRUE(Book::from_bytes(second.merged_with(book_of(four_games)).to_bytes()));
}

}  // namespace
}  // namespace luft::test
