#include <fstream>
#include <sstream>

#include "pgn/byte_block.hpp"
#include "pgn_support.hpp"

namespace luft::test {
namespace {

std::string as_utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xff);
    bytes += static_cast<char>(big_endian ? unit & 0xff : unit >> 8);
  }
  return bytes;
}

TEST(PgnEncodings, Utf16IsReadInEitherOrderWithOrWithoutAMark) {
  const std::u16string game = u"[White \"Réti 😀\"]\r\n1. e4 *\r\n";
  std::u16string many;
  for (int copy = 0; copy < 300; ++copy) many += u"\ufeff" + game;
  for (const bool big_endian : {false, true}) {
    EXPECT_EQ(one_game(as_utf16(game, big_endian)).tag("White"), "Réti 😀");
    const auto games = games_in(as_utf16(many, big_endian) + as_utf16(many, !big_endian));
    EXPECT_EQ(std::ranges::count(games, games.at(0)), 600);
  }
}

TEST(PgnEncodings, JoinedFilesMayDifferInEncoding) {
  const auto games = games_in("[White \"R\xe9ti \x80\"] *\x1a\ufeff[White \"Réti €\"] *\r\n\x1a");
  ASSERT_EQ(games.size(), 2U);
  EXPECT_EQ(games[0], games[1]);
}

TEST(PgnEncodings, Utf16MayBeJoinedToOtherText) {
  const std::string narrow = "[Event \"\xfe\"]\n1. e4 *\n";
  const std::string wide = as_utf16(u"\ufeff[Event \"þ\"]\n1. e4 *\n", false);
  // The mark falls on each side of the end of a read.
  for (std::size_t spaces = 4070; spaces < 4082; ++spaces) {
    const auto games = games_in(concat(narrow, std::string(spaces, ' '), wide, narrow, wide));
    EXPECT_EQ(std::ranges::count(games, games.at(0)), 4);
  }
}

TEST(PgnEncodings, AnAccidentalUtf8SequenceStaysWindows1252) {
  EXPECT_EQ(one_game("1. e4 {\x84gro\xdf\x93} *").last().comment().text(), "„groß“");
}

TEST(PgnEncodings, AReportSaysWhetherItsGameIsUtf8) {
  struct : PgnVisitor {
    void end_game(const PgnReport& report) override { answers += report.is_utf8() ? 'y' : 'n'; }
    std::string answers;
  } asker;
  std::string text;
  for (std::size_t before = 0; before < 140; ++before) {
    for (const char* word : {"plain", "♘é", "\xe9", "\xe2\x99"}) {
      text +=
          concat("1. e4 {", std::string(before, 'x'), word, std::string(before % 70, 'x'), "} *\n");
    }
  }
  for (PgnReader reader = PgnReader::from_text(text); reader.visit_next(asker);) {
  }
  EXPECT_EQ(asker.answers, repeated("yynn", 140));
}

TEST(PgnEncodings, ControlCharactersNeverReachTheCaller) {
  EXPECT_THAT(reading("1. e4 {a\x1b[2J\u009b\tb} *"), ElementsAre("1. e4 {a [2J b} *"));
}

TEST(PgnEncodings, ABinaryFileIsOneError) {
  EXPECT_THAT(reading(std::string("\x7f"
                                  "ELF\2\1\1\0\0\0\0\0",
                                  12)),
              ElementsAre("* <1:1 unreadable-input>"));
}

struct Transcript : PgnVisitor {
  void begin_game() override { text += "<"; }
  void tag(std::string_view name, std::string_view value) override {
    text += concat(name, "=", value, " ");
  }
  bool wants_moves() override { return !text.ends_with("skip "); }
  void begin_moves(const Position& start) override { text += concat(start.turn(), " "); }
  void move(const Position& before, Move move) override { text += to_uci(before, move) + " "; }
  void null_move(const Position& /*before*/) override { text += "null "; }
  void comment(std::string_view comment) override { text += concat("{", comment, "} "); }
  void nag(PgnNag nag) override { text += concat("$", nag, " "); }
  bool begin_variation() override { return ++variations != 2; }
  void end_variation() override { text += ") "; }
  void end_game(const PgnReport& report) override {
    text += concat("#", report.number(), " ", report.plies(), " ", report.result(), " ",
                   report.errors().size(), ">");
    last_text = report.text();
  }

  std::string text;
  std::string last_text;
  int variations = 0;
};

TEST(PgnVisitor, FindsTheSameGamesWhetherOrNotItSkipsTheMoves) {
  struct Skipper : PgnVisitor {
    bool wants_moves() override { return false; }
  } skipper;
  for (const auto& [text, games] : {std::pair{"[A \"a\"] 1. N\n\n1. e4 *", 2U},
                                    {"[A \"a\"] 1. D\n\n1. e4 *", 2U},
                                    {"[A \"a\"] 1. Be3 \"b\"]\n1. e4 *", 1U}}) {
    std::size_t skipped = 0;
    for (PgnReader reader = PgnReader::from_text(text); reader.visit_next(skipper);) ++skipped;
    EXPECT_EQ(skipped, games) << text;
    EXPECT_EQ(games_in(text).size(), games) << text;
  }
}

TEST(PgnVisitor, SeesEverythingInOrderExceptWhatItSkips) {
  std::istringstream in{
      "[A \"skip\"] 1. Ke7 {1-0} 0-1\n[A \"b\"] 1. e4! { a\n b } (1. d4) (1. Ke7) -- 1-0\n"};
  PgnReader reader{in};
  Transcript transcript;
  while (reader.visit_next(transcript)) {
  }
  EXPECT_EQ(transcript.text, "<A=skip #1 0 0-1 0><A=b white e2e4 $1 {a b} d2d4 ) null #2 2 1-0 0>");
  EXPECT_EQ(transcript.last_text, "[A \"b\"] 1. e4! { a\n b } (1. d4) (1. Ke7) -- 1-0");
}

TEST(PgnVisitor, ThatThrowsLeavesTheReaderBeforeTheGame) {
  struct Thrower : PgnVisitor {
    void nag(PgnNag /*nag*/) override { throw std::runtime_error{"stop"}; }
  } thrower;
  PgnReader reader = PgnReader::from_text("1. e4 (1. d4!) *");
  EXPECT_THROW(reader.visit_next(thrower), std::runtime_error);
  EXPECT_EQ(movetext(reader.next().value()), "1. e4 (1. d4 $1) *");
}

TEST(PgnReader, AStreamThatFailsIsAnErrorAndOneThatThrowsAtItsEndIsNot) {
  std::ifstream missing{LUFT_SOURCE_DIR "/no-such-file"};
  PgnReader reader{missing};
  EXPECT_EQ(reader.next().value().errors().at(0).code(), ErrorCode::unreadable_input);
  EXPECT_FALSE(reader.next());

  std::istringstream strict{"1. e4 *"};
  strict.exceptions(std::ios::failbit | std::ios::badbit);
  reader = PgnReader{strict};
  EXPECT_THAT(reader.next().value().errors(), IsEmpty());
  EXPECT_FALSE(reader.next());
}

TEST(PgnReader, ParsePgnNamesThePlaceOfTheFirstError) {
  EXPECT_THAT(parse_pgn("1. e4\n e4 *").error().message(), HasSubstr("Line 2, column 2: 1... e4"));
  EXPECT_EQ(parse_pgn("Nothing here").error().code(), ErrorCode::invalid_pgn);
}

// Counts games, and keeps the errors without building any tree.
struct ErrorList : PgnVisitor {
  explicit ErrorList(std::string text) {
    for (PgnReader reader = PgnReader::from_text(std::move(text)); reader.visit_next(*this);)
      ++games;
  }
  void end_game(const PgnReport& report) override {
    for (const PgnProblem& error : report.errors()) {
      errors.push_back(concat(report.number(), " ", error.line(), " ", error.code()));
    }
  }

  int games = 0;
  std::vector<std::string> errors;
};

TEST(PgnReader, LongInputIsNeverCutInsideAComment) {
  const std::string game =
      "[Event \"a\"]\r\n1. e4 {1-0\r\n\r\n[Event \"quoted\"]" + std::string(900, ' ') + "} *\r\n";
  const ErrorList read{repeated(game, 500) + "1. Ke2 *"};
  EXPECT_EQ(read.games, 501);
  EXPECT_THAT(read.errors, ElementsAre("501 2001 own-piece"));
}

TEST(PgnReader, LongInputIsNeverCutAmongTags) {
  const std::string game = "* [Event \"open 1-0\n[Site \"" + std::string(900, 'x') + "\"] 1. e4 ";
  EXPECT_EQ(ErrorList{"1. d4 " + repeated(game, 500)}.games, 501);
}

TEST(PgnReader, LongInputIsNeverCutAtProseThatStartsAsATagDoes) {
  const std::string prose = "[Part" + std::string(200'000, ' ') + "two]\n";
  EXPECT_EQ(movetext(one_game("1. e4 1-0\n" + prose + "{kept}")), "1. e4 {kept} 1-0");
}

TEST(PgnReader, LongInputNeedsNoTagsOrResults) {
  const ErrorList read{repeated("1. e4 {" + std::string(9000, 'x') + "}\n\n", 1100) + "1. Ke2"};
  EXPECT_EQ(read.games, 1101);
  EXPECT_THAT(read.errors, ElementsAre("1101 2201 own-piece"));
}

TEST(PgnLimits, AGamePastALimitIsOneErrorAndTheNextIsRead) {
  std::string tags;
  for (int tag = 0; tag < 1001; ++tag) tags += concat("[T", tag, " \"\"]");
  const std::string mebibyte(1 << 20, 'x');
  for (const std::string& game :
       {"1. e4 " + std::string(256, 'x'), "1. e4 {x" + mebibyte + "}",
        "[Site \"x" + mebibyte + "\"]", tags, repeated("Nf3 Nf6 Ng1 Ng8 ", 62'500) + "e4",
        "1. e4 " + repeated("(1. d4 ", 1001) + repeated(")", 1001),
        "1. e4 " + repeated("{" + mebibyte + "}", 12)}) {
    const ErrorList read{"[Event \"a\"]" + game + " *\n[Event \"b\"]\n1. Ke2 *"};
    EXPECT_THAT(read.errors, ElementsAre("1 1 limit-exceeded", "2 3 own-piece"))
        << game.substr(0, 20);
  }
}

TEST(PgnLimits, AGameAtTheLimitsIsRead) {
  const ErrorList read{"1. e4 {" + std::string(1 << 20, 'x') + "}" + repeated("(1. d4 ", 1000) +
                       repeated(")", 1000)};
  EXPECT_EQ(read.games, 1);
  EXPECT_THAT(read.errors, IsEmpty());
}

TEST(PgnLimits, ProblemsStopAtAHundred) {
  EXPECT_EQ(one_game("1. e4 " + repeated("(1. e5)", 500)).errors().size(), 100U);
}

TEST(ByteBlock, AnswersForEveryByteInEveryPlace) {
  for (int byte = 0; byte < 256; ++byte) {
    for (int place = 0; place < 16; ++place) {
      std::string text(16, 'x');
      text[place] = static_cast<char>(byte);
      const detail::ByteBlock block{text.data()};
      ASSERT_EQ((block.any_of<'{', '\n'>()), byte == '{' || byte == '\n' ? 1U << place : 0U);
      ASSERT_EQ(block.up_to<' '>(), byte <= ' ' ? 1U << place : 0U);
    }
  }
}

}  // namespace
}  // namespace luft::test
