// `luft analyse` and `luft-uci`, run through a shell.
#include <gmock/gmock.h>
#include <sys/wait.h>

#include <cstdio>

#include "common/json.hpp"

namespace luft::test {
namespace {

struct ShellRun {
  std::string output;  // both streams
  int status = 0;
};

ShellRun run_in_shell(const std::string& command) {
  ShellRun run;
  std::FILE* const pipe = popen((command + " 2>&1").c_str(), "r");
  for (int byte = 0; (byte = std::fgetc(pipe)) != EOF;) run.output += static_cast<char>(byte);
  const int status = pclose(pipe);
  run.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  return run;
}

ShellRun run_analyse(const std::string& arguments) {
  return run_in_shell("'" LUFT_PROGRAM "' analyse " + arguments);
}

TEST(Analyse, ShowsNumberedLinesWithScoresForWhite) {
  const ShellRun run = run_analyse("--depth 4 --lines 2 f3 e5 g4");
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.output, testing::MatchesRegex(" +#-1  2\\.\\.\\. Qh4#\n[^\n]+\nDepth 4, .*"));
}

TEST(Analyse, AnswersInJson) {
  const auto json = app::Json::parse(run_analyse("--json --nodes 3000 f3 e5 g4").output);
  EXPECT_EQ(json["turn"], "black");
  ASSERT_EQ(json["lines"].size(), 3U);
  EXPECT_EQ(json["lines"][0].dump(), R"({"evaluation":{"mate":-1},"uci":["d8h4"],"san":["Qh4#"]})");
  EXPECT_TRUE(json["lines"][1]["evaluation"]["centipawns"].is_number_integer());
}

TEST(Analyse, SaysWhenTheGameIsOver) {
  EXPECT_THAT(run_analyse("f3 e5 g4 Qh4").output, testing::StartsWith("Checkmate"));
  EXPECT_EQ(app::Json::parse(run_analyse("--json f3 e5 g4 Qh4").output)["ending"], "checkmate");
}

TEST(Analyse, TellsBadInputFromABadCall) {
  const ShellRun illegal = run_analyse("--json e4 e4");
  EXPECT_EQ(illegal.status, 1);
  EXPECT_EQ(app::Json::parse(illegal.output)["error"]["ply"], 2);
  EXPECT_EQ(run_analyse("--fen nonsense").status, 1);
  EXPECT_EQ(run_analyse("--seconds nan").status, 2);
  EXPECT_EQ(run_analyse("--depth 0").status, 2);
}

TEST(UciProgram, FinishesALimitedSearchAndExitsAtTheEndOfInput) {
  const ShellRun run = run_in_shell("printf 'uci\\r\\ngo depth 7' | '" LUFT_UCI_PROGRAM "'");
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.output, testing::ContainsRegex("uciok\n.*info depth 7 [^\n]*\nbestmove "));
}

TEST(UciProgram, BenchPrintsANodeCount) {
  EXPECT_THAT(run_in_shell("'" LUFT_UCI_PROGRAM "' bench 3").output,
              testing::MatchesRegex("[0-9]+ nodes [0-9]+ nps\n"));
  EXPECT_EQ(run_in_shell("'" LUFT_UCI_PROGRAM "' bench deep").status, 2);
}

}  // namespace
}  // namespace luft::test
