#include <fmt/core.h>

#include "cli/pgn/commands.hpp"
#include "cli/pgn/pipeline.hpp"
#include "common/terminal.hpp"

namespace luft::app {
namespace {

struct CheckOptions {
  ReadingOptions reading;
  bool json = false;
};

ExitStatus run(const CheckOptions& options) {
  const Totals totals =
      run_job(options.reading,
              {[](detail::PgnParser& parser, BatchOutput&) { return parser.read_game(nullptr); }});
  if (options.json) {
    print(fmt::format(R"({{"games":{},"plies":{},"games_with_errors":{},"games_with_warnings":{}}})"
                      "\n",
                      totals.games, totals.plies, totals.games_with_errors,
                      totals.games_with_warnings));
  } else {
    print(fmt::format("{}, {} {}: {} with errors, {} with warnings.\n", counted_games(totals.games),
                      totals.plies, totals.plies == 1 ? "ply" : "plies", totals.games_with_errors,
                      totals.games_with_warnings));
  }
  return totals.games_with_errors == 0 ? ExitStatus::success : ExitStatus::bad_input;
}

}  // namespace

void add_pgn_check(Command pgn) {
  const auto options = std::make_shared<CheckOptions>();
  Command command = pgn.subcommand("check", "Check every move of every game",
                                   "luft pgn check games.pgn\n"
                                   "luft pgn check --json --rejects broken.pgn *.pgn.zst");
  options->reading.add_to(command);
  command.flag("--json", options->json, "Print the totals as JSON");
  command.on_run([options] { return run(*options); });
}

}  // namespace luft::app
