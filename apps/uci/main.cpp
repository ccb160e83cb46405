#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <iostream>

#include "common/failure.hpp"
#include "common/terminal.hpp"
#include "uci/bench.hpp"
#include "uci/session.hpp"

namespace luft::uci {
namespace {

using app::ExitStatus;

constexpr std::string_view usage =
    "Luft's engine, for chess interfaces that speak UCI.\n"
    "Usage: luft-uci                Speak UCI on standard input and output\n"
    "       luft-uci bench [DEPTH]  Print a node count that fingerprints the search\n"
    "\nExamples:\n"
    "  printf 'position startpos moves e2e4\\ngo depth 12\\n' | luft-uci\n";

// Ten times the moves of the longest game that the Laws allow.
constexpr std::size_t longest_line = 1 << 20;

void send(const std::string& lines) {
  // An interface that has gone away closes the input too, and that ends the program.
  std::fputs((lines + '\n').c_str(), stdout);
  std::fflush(stdout);
}

ExitStatus converse() {
  Session session{send};
  std::cin.tie(nullptr);
  std::string buffer(longest_line + 1, '\0');
  for (bool goes_on = true; goes_on;) {
    if (std::cin.getline(buffer.data(), std::ssize(buffer))) {
      const auto size = static_cast<std::size_t>(std::cin.gcount()) - (std::cin.eof() ? 0 : 1);
      goes_on = session.obey({buffer.data(), size});
      continue;
    }
    if (std::cin.eof() || std::cin.bad()) break;
    std::cin.clear();
    std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
    send("info string A line may have at most 1 MiB.");
    goes_on = session.obey({buffer.data(), longest_line}, /*is_cut_short=*/true);
  }
  return ExitStatus::success;
}

ExitStatus bench(Words arguments) {
  const auto depth = arguments.empty() ? 14 : parse_integer(arguments[0]).value_or(0);
  if (arguments.size() > 1 || depth < 1 || depth > 100) {
    throw app::Failure{ExitStatus::bad_call, "bench takes one depth, from 1 to 100."};
  }
  const BenchResult result = run_bench(static_cast<int>(depth));
  app::print(fmt::format("{} nodes {} nps\n", result.nodes,
                         result.nodes * 1000 / std::max<std::int64_t>(result.elapsed.count(), 1)));
  return ExitStatus::success;
}

ExitStatus run(Words arguments) {
  if (arguments.empty()) return converse();
  if (arguments[0] == "bench") return bench(arguments.subspan(1));
  if (arguments[0] == "--help" || arguments[0] == "-h") {
    app::print(usage);
  } else if (arguments[0] == "--version") {
    app::print("luft-uci " LUFT_VERSION "\n");
  } else {
    throw app::Failure{
        ExitStatus::bad_call,
        fmt::format("Unknown word: {}. Add --help to see what is possible.", arguments[0])};
  }
  return ExitStatus::success;
}

}  // namespace
}  // namespace luft::uci

int main(int argc, char** argv) {
  using namespace luft;
  try {
    const app::ExitStatus status = uci::run(std::vector<std::string_view>(argv + 1, argv + argc));
    app::flush_output();
    return static_cast<int>(status);
  } catch (const app::Failure& failure) {
    app::report(std::string{"luft-uci: "} + failure.what());
    return static_cast<int>(failure.status());
  }
}
