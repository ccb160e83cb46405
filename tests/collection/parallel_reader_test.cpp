#include <gtest/gtest.h>

#include <algorithm>
#include <luft/collection/parallel_reader.hpp>
#include <sstream>

namespace luft {
namespace {

// About four chunks. The rounds count from 1, and each seventh game has an error.
std::string numbered_games() {
  std::string text =
      "\xef\xbb\xbf"
      "A title\n\n";
  for (int round = 1; round <= 400; ++round) {
    text += "[Round \"" + std::to_string(round) + "\"]\r\n\r\n1. e4 {" + std::string(1200, 'x') +
            (round % 7 == 0 ? "} Ke7 *\n\n" : "} e5 2. Nf3 *\n\n\n");
  }
  return text;
}

// Gives at most 1,000 bytes a call.
PgnSource::Read bytes_from(std::string_view& rest) {
  return [&rest](char* buffer, std::size_t size) {
    const std::size_t count = rest.copy(buffer, std::min<std::size_t>(size, 1000));
    rest.remove_prefix(count);
    return count;
  };
}

TEST(ParallelReader, GivesTheGamesOfAPgnReaderInOrderWithTheirPlaces) {
  const std::string text = numbered_games();
  for (const int threads : {1, 4}) {
    PgnReader plain = PgnReader::from_text(text);
    std::istringstream in{text};
    ParallelPgnReader reader{in, [](PgnGame game) { return game; }, {.threads = threads}};
    std::uint64_t number = 0;
    std::uint64_t line = 3;
    while (const PgnEntry* game = reader.next()) {
      const PgnGame wanted = plain.next().value();
      ASSERT_EQ(reader.value(), wanted);
      ASSERT_EQ(game->report().number(), ++number);
      ASSERT_EQ(game->report().errors().size(), wanted.errors().size());
      ASSERT_EQ(game->line(), line);
      const std::string bytes = text.substr(game->offset(), game->length());
      ASSERT_TRUE(bytes.starts_with("[Round \"" + std::to_string(number) + '"')) << number;
      ASSERT_TRUE(bytes.ends_with(" *"));
      line += number % 7 == 0 ? 4 : 5;
    }
    EXPECT_EQ(number, 400U);
    EXPECT_EQ(reader.next(), nullptr);
  }
}

TEST(ParallelReader, ShowsEachGameToAVisitor) {
  struct Moves : PgnVisitor {
    int count = 0;
    void begin_game() override { count = 0; }
    void move(const Position& /*before*/, Move /*move*/) override { ++count; }
  };
  std::istringstream in{"1. e4 e5 (1... c5) *\n\n1. Sf3 *"};
  ParallelPgnReader reader{in,
                           [] { return Moves{}; },
                           [](const Moves& moves) { return moves.count == 3; },
                           {.pgn = {Language::german}}};
  ASSERT_NE(reader.next(), nullptr);
  EXPECT_TRUE(reader.value());
  EXPECT_EQ(reader.next()->report().plies(), 1);
  EXPECT_FALSE(reader.value());
}

TEST(ParallelReader, CountsGamesLinesAndBytesWithinEachText) {
  const std::vector<std::string> texts{"1. e4 *\n1. d4 *", "", "\n\n1. c4 *"};
  std::size_t started = 0;
  std::string_view rest;
  const auto next_text = [&]() -> std::optional<std::string> {
    if (started == texts.size()) return std::nullopt;
    rest = texts[started++];
    return "text" + std::to_string(started);
  };
  ParallelPgnReader reader{PgnSource{next_text, bytes_from(rest)}, {.threads = 3}};
  std::ostringstream places;
  while (const PgnEntry* game = reader.next()) {
    places << game->text_name() << ' ' << game->report().number() << ' ' << game->line() << ' '
           << game->offset() << ';';
  }
  EXPECT_EQ(places.str(), "text1 1 1 0;text1 2 2 8;text3 1 3 2;");
}

TEST(ParallelReader, ReadsLittleAheadAndStopsWhenItIsDestroyed) {
  const std::string games = numbered_games();
  std::string_view rest;
  std::size_t bytes = 0;
  const auto endless = [&](char* buffer, std::size_t size) {
    if (rest.empty()) rest = games;
    const std::size_t count = bytes_from(rest)(buffer, size).value();
    bytes += count;
    return count;
  };
  {
    ParallelPgnReader reader{PgnSource{endless}, {.threads = 2}};
    for (int game = 0; game < 400; ++game) ASSERT_NE(reader.next(), nullptr);
  }
  EXPECT_LT(bytes, games.size() + (2 << 20));
}

TEST(ParallelReader, AnExceptionFromTheWorkEndsTheReading) {
  std::istringstream in{numbered_games()};
  const auto work = [](const PgnGame& game) {
    return game.tag("Round") == "300" ? throw std::range_error{"refused"} : 0;
  };
  ParallelPgnReader reader{in, work, {.threads = 4}};
  int games = 0;
  EXPECT_THROW(while (reader.next())++ games, std::range_error);
  EXPECT_GT(games, 150);
  EXPECT_LT(games, 300);
  EXPECT_EQ(reader.next(), nullptr);
}

TEST(ParallelReader, ASourceThatFailsGivesOneLastGameWithTheCause) {
  std::string_view rest = "1. e4 *\n\n";
  const auto failing = [&](char* buffer, std::size_t size) -> Result<std::size_t> {
    if (rest.empty()) return Error{ErrorCode::unreadable_input, "The disk is gone."};
    return bytes_from(rest)(buffer, size);
  };
  ParallelPgnReader reader{PgnSource{[] { return "again"; }, failing}};
  EXPECT_TRUE(reader.next()->report().errors().empty());
  const PgnProblem error = reader.next()->report().errors().at(0);
  EXPECT_EQ(error.code(), ErrorCode::unreadable_input);
  EXPECT_EQ(error.message(), "The disk is gone.");
  EXPECT_EQ(error.line(), 3U);
  EXPECT_EQ(reader.next(), nullptr);

  std::istringstream unopened;
  unopened.setstate(std::ios::failbit);
  EXPECT_EQ(ParallelPgnReader{unopened}.next()->report().errors().at(0).code(),
            ErrorCode::unreadable_input);
}

TEST(ChunkReader, ChunksMakeUpTheTextAndGamesLeftUnreadAreChecked) {
  const std::string text = numbered_games();
  std::istringstream in{text};
  const auto first_round = [](PgnChunk& chunk) {
    chunk.check_next();
    chunk.add_error({ErrorCode::invalid_argument, "Mine."});
    return std::make_unique<std::string>(chunk.tag("round").value());
  };
  ParallelChunkReader reader{in, first_round, {.threads = 3}};
  std::string joined;
  std::size_t games = 0;
  while (const PgnChunk* chunk = reader.next()) {
    EXPECT_EQ(chunk->starts_text(), joined.empty());
    joined += chunk->text();
    EXPECT_EQ(chunk->ends_text(), joined.size() == text.size());
    const PgnEntry& first = chunk->entries().front();
    EXPECT_EQ(*reader.value(), std::to_string(games + 1));
    EXPECT_GT(chunk->entries().back().line(), first.report().errors().at(0).line());
    EXPECT_EQ(first.line(), first.report().errors().at(0).line());
    games += chunk->entries().size();
  }
  EXPECT_EQ(games, 400U);
  EXPECT_TRUE(joined == text);
}

}  // namespace
}  // namespace luft
