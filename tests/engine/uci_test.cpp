#include <gmock/gmock.h>

#include <condition_variable>
#include <fstream>

#include "engine/engine_support.hpp"
#include "files/scratch_folder.hpp"
#include "uci/bench.hpp"
#include "uci/replies.hpp"
#include "uci/session.hpp"

namespace luft::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using Lines = std::vector<std::string>;

// The interface's end of a session.
class Conversation {
 public:
  explicit Conversation(std::chrono::milliseconds quiet_time = std::chrono::hours{1})
      : session_(
            std::in_place, [this](const auto& text) { hear(text); }, quiet_time) {}

  void say(const std::string& script) {
    std::istringstream lines{script};
    for (std::string line; std::getline(lines, line);) session_->obey(line);
  }

  // What has been said since the last call, up to the first line that starts with `prefix`.
  Lines hear_until(std::string_view prefix) {
    std::unique_lock lock{mutex_};
    Lines lines;
    while (lines.empty() || !lines.back().starts_with(prefix)) {
      spoke_.wait(lock, [&] { return !heard_.empty(); });
      lines.push_back(heard_.front());
      heard_.erase(heard_.begin());
    }
    return lines;
  }

  // Ends the input, and returns the rest.
  Lines hang_up() {
    session_.reset();
    return heard_;
  }

 private:
  void hear(const std::string& text) {
    const std::lock_guard lock{mutex_};
    std::istringstream lines{text};
    for (std::string line; std::getline(lines, line);) heard_.push_back(line);
    spoke_.notify_all();
  }

  std::mutex mutex_;
  std::condition_variable spoke_;
  Lines heard_;
  std::optional<uci::Session> session_;
};

Lines replies_to(const std::string& script) {
  Conversation conversation;
  conversation.say(script);
  return conversation.hang_up();
}

std::ptrdiff_t count_best_moves(const Lines& lines) {
  return std::ranges::count_if(lines,
                               [](const auto& line) { return line.starts_with("bestmove"); });
}

const std::string mate_in_one = "position fen 7k/8/6K1/8/8/8/8/R7 w - - 0 1\n";

TEST(Uci, IdentifiesItselfAndItsOptions) {
  const Lines lines = replies_to("uci");
  EXPECT_THAT(lines.front(), StartsWith("id name Luft"));
  EXPECT_EQ(lines.back(), "uciok");
  for (const std::string name : {"Hash", "Threads", "MultiPV", "Move Overhead", "Level"}) {
    EXPECT_THAT(lines, Contains(StartsWith("option name " + name + " type spin default ")));
  }
  EXPECT_THAT(lines, Contains("option name Ponder type check default false"));
  EXPECT_THAT(lines, Contains("option name UCI_Chess960 type check default false"));
}

TEST(Uci, EveryGoGetsOneBestMoveAfterALineThatStartsWithIt) {
  for (const std::string limits :
       {"depth 3", "depth 0", "nodes 500", "nodes -1", "movetime 1", "mate 1 depth 4",
        "wtime 0 btime 0", "wtime -50 btime -50", "wtime 100",
        "wtime 90 btime 90 winc 1 binc 1 movestogo 0",
        "depth 3 nodes 99999999999999999999999 movetime 99999999999999999999999", "depth x nodes 9",
        "infinite", "ponder btime 1", ""}) {
    const Lines lines = replies_to("position startpos moves e2e4\ngo " + limits);
    ASSERT_EQ(count_best_moves(lines), 1) << limits;
    const std::string& info = lines.end()[-2];
    const std::string line = info.substr(info.find(" pv ") + 4);
    EXPECT_THAT(info, HasSubstr(" score cp ")) << limits;
    EXPECT_THAT(lines.back(), StartsWith("bestmove " + line.substr(0, 4))) << limits;
    EXPECT_NO_THROW(after("e4 " + line)) << limits;
  }
}

uci::GoRequest go_request(std::string_view limits, Warnings& warnings) {
  return uci::read_go(uci::split_words(limits), {}, {}, warnings);
}

TEST(Uci, ALimitMayHaveDecimals) {
  using namespace std::chrono_literals;
  Warnings warnings;
  EXPECT_EQ(go_request("movetime 200.0", warnings).options.time, 200ms);
  EXPECT_EQ(go_request("nodes 1e+05", warnings).options.nodes, 100'000U);
  const SearchClock clock = go_request("wtime 999.75 winc 10.5", warnings).options.clock.value();
  EXPECT_EQ(clock.time_left, 999ms);
  EXPECT_EQ(clock.increment, 10ms);
  EXPECT_EQ(warnings, Warnings{});
}

TEST(Uci, ALimitThatCannotBeReadDoesNotMeanNone) {
  for (const char* limits :
       {"movetime 200ms", "movetime 0,5", "depth", "nodes nan", "wtime None"}) {
    Warnings warnings;
    EXPECT_FALSE(go_request(limits, warnings).is_open_ended()) << limits;
    EXPECT_EQ(warnings.size(), 1U) << limits;
  }
}

TEST(Uci, SearchesThatOverlapAreAllAnswered) {
  EXPECT_EQ(count_best_moves(replies_to("go infinite\ngo depth 2\nucinewgame\ngo\nstop\nstop")), 3);
}

TEST(Uci, AnswersWithTheNullMoveWhenThereIsNone) {
  EXPECT_EQ(replies_to("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 3"),
            (Lines{"info depth 0 score mate 0", "bestmove 0000"}));
}

TEST(Uci, InfiniteAndPonderWaitEvenAfterAMateIsFound) {
  for (const auto& [go, release] : {std::pair{"go infinite", "stop"},
                                    {"go ponder wtime 9 btime 9", "ponderhit"},
                                    {"go ponder wtime 9 btime 9", "stop"}}) {
    Conversation conversation;
    conversation.say(mate_in_one + go);
    conversation.hear_until("info depth 16");
    for (int round = 0; round < 20; ++round) {
      std::this_thread::yield();
      conversation.say("isready");
      ASSERT_EQ(count_best_moves(conversation.hear_until("readyok")), 0) << go;
    }
    conversation.say(release);
    EXPECT_EQ(conversation.hear_until("bestmove").back(), "bestmove a1a8");
  }
}

TEST(Uci, QuitEndsEvenALongSearch) {
  EXPECT_EQ(count_best_moves(replies_to("setoption name Threads value 2\ngo depth 99\nquit")), 1);
  EXPECT_FALSE(uci::Session{[](const std::string&) {}}.obey("quit"));
}

TEST(Uci, ToleratesCarriageReturnsAndUnknownWords) {
  EXPECT_EQ(replies_to("\r\n \t joho  isready\r\ndebug on\r\nstop\r\nponderhit\r"),
            Lines{"readyok"});
  EXPECT_EQ(replies_to(mate_in_one + "go briskly depth 2\r").back(), "bestmove a1a8");
  EXPECT_EQ(replies_to("\x1b[2J").back().find('\x1b'), std::string::npos);
}

TEST(Uci, ReportsABadPositionAndDoesNotAnswerForTheOneBefore) {
  for (const std::string position :
       {"", "fen", "fen nonsense", "fen 8/8/8/8/8/8/8/8 w - -", "startpos moves e2e5"}) {
    const Lines lines =
        replies_to("position startpos moves e2e4\nposition " + position + "\ngo depth 1");
    EXPECT_THAT(lines.front(), StartsWith("info string Bad position.")) << position;
    EXPECT_EQ(lines.back(), "bestmove 0000");
  }
  EXPECT_THAT(replies_to("position startpos moves e2e4 e7e4")[0], HasSubstr("Move 1 (e7e4)"));
}

TEST(Uci, ANullMoveHandsTheTurnOver) {
  EXPECT_EQ(replies_to("position startpos moves f2f3 e7e5 g2g4 0000 0000\ngo depth 2").back(),
            "bestmove d8h4");
}

TEST(Uci, CastlesOntoTheRookOnlyInChess960) {
  const std::string position = "position fen 4k3/8/8/8/8/8/8/4K2R w K -\ngo depth 1 searchmoves ";
  EXPECT_THAT(replies_to(position + "e1g1").back(), StartsWith("bestmove e1g1"));
  EXPECT_THAT(replies_to("setoption name uci_chess960 value TRUE\n" + position + "e1h1").back(),
              StartsWith("bestmove e1h1"));
}

TEST(Uci, MultiPvNumbersItsLines) {
  const Lines lines = replies_to("setoption name MultiPV value 3\ngo depth 2");
  EXPECT_THAT(lines.end()[-2], HasSubstr(" multipv 3 "));
  EXPECT_THAT(lines, Not(Contains(HasSubstr(" multipv 4 "))));
}

TEST(Uci, ALevelPlaysAsTheOpponentDoes) {
  const Move move = Opponent::create(2, 77)->choose_move({}).value();
  EXPECT_THAT(replies_to("setoption name Level value 2\nsetoption name Seed value 77\ngo").back(),
              StartsWith("bestmove " + to_uci({}, move)));
}

TEST(Uci, SaysWhatIsWrongWithAnOption) {
  EXPECT_EQ(replies_to("setoption name Move Overhead value -1\nsetoption name Style value 1"),
            (Lines{"info string Move Overhead must be from 0 to 5000, not \"-1\".",
                   "info string There is no option \"Style\"."}));
}

TEST(Uci, ShowsChancesOnlyWhenAsked) {
  EXPECT_THAT(replies_to(mate_in_one + "go depth 2"), Not(Contains(HasSubstr(" wdl "))));
  EXPECT_THAT(replies_to("setoption name UCI_ShowWDL value true\n" + mate_in_one + "go depth 2"),
              Contains(HasSubstr(" score mate 1 wdl 1000 0 0 ")));
}

TEST(Uci, ADrawByTheTablesLeavesNoChanceOfAWin) {
  const Analysis level = Analysis::create({}, {{moves_from({}, "e4"), Score{}}}).value();
  EXPECT_THAT(uci::info_lines({}, level, uci::ShownChances::proven_draw),
              HasSubstr(" wdl 0 1000 0 "));
}

TEST(Uci, NamesTheCurrentMoveOnlyAfterAWhile) {
  EXPECT_THAT(replies_to("go depth 2"), Not(Contains(HasSubstr("currmove"))));
  Conversation conversation{std::chrono::milliseconds{0}};
  conversation.say("go depth 2");
  EXPECT_THAT(conversation.hang_up(),
              Contains(testing::MatchesRegex("info depth 2 currmove .... currmovenumber 20")));
}

TEST(Uci, UsesTablesUntilThePathIsEmptyOrWrong) {
  const std::string set = "setoption name SyzygyPath value ";
  const std::string tables = set + LUFT_SOURCE_DIR "/tests/syzygy/tables\n";
  const std::string go = "\nposition fen 8/8/8/4k3/8/8/8/KB6 b - -\ngo depth 2";
  EXPECT_THAT(replies_to(tables + go), Contains(HasSubstr(" tbhits 6 ")));
  EXPECT_THAT(replies_to(tables + set + "<empty>" + go).end()[-2], HasSubstr(" tbhits 0 "));
  const Lines lines = replies_to(tables + set + "./no  such/ " + go);
  EXPECT_THAT(lines, Contains(StartsWith("info string Cannot read ./no  such/: ")));
  EXPECT_THAT(lines.end()[-2], HasSubstr(" tbhits 0 "));
}

TEST(Uci, PlaysFromItsBookButDoesNotAnalyseFromIt) {
  using namespace std::string_literals;
  const ScratchFolder folder;
  // The starting position's key, h2h4, a weight of 1, and nothing learnt.
  std::ofstream{folder / "my book.bin", std::ios::binary}
      << "\x46\x3b\x96\x18\x16\x91\xfc\x9c\x03\xdf\0\1\0\0\0\0"s;
  const std::string file = "setoption name Book File value " + folder / "my book.bin\n";
  const std::string both = "setoption name OwnBook value true\n" + file;
  EXPECT_EQ(replies_to(both + "go wtime 9000 btime 9000").back(), "bestmove h2h4");
  for (const std::string& script :
       {file + "go depth 2", both + "go infinite", both + "go depth 2 searchmoves e2e4",
        both + "position startpos moves h2h4\ngo depth 2",
        both + "setoption name Book File value <empty>\ngo depth 2"}) {
    EXPECT_THAT(replies_to(script).end()[-2], HasSubstr(" pv ")) << script;
  }
  EXPECT_THAT(replies_to("setoption name Book File value " + folder / "absent.bin"),
              Contains(HasSubstr("No book is used.")));
}

// The count fingerprints the search, on every processor and compiler. Change it only with a change
// that is meant to alter the search.
TEST(Uci, BenchCountsTheKnownNumberOfNodes) { EXPECT_EQ(uci::run_bench(8).nodes, 85'190U); }

}  // namespace
}  // namespace luft::test
