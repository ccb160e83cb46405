#include <fmt/format.h>

#include <luft/collection/wrong_result.hpp>
#include <luft/core/printable.hpp>

#include "cli/pgn/commands.hpp"
#include "cli/pgn/reading.hpp"
#include "common/json.hpp"
#include "common/terminal.hpp"

namespace luft::app {
namespace {

struct CheckOptions {
  ReadingOptions reading;
  bool json = false;
  bool results = false;
};

// The games whose result the Laws contradict.
struct WrongResults {
  std::uint64_t count = 0;
  Json listed = Json::array();
};

class CheckJob : public ChunkJob {
 public:
  CheckJob(const CheckOptions& options, WrongResults& all) : options_(options), all_(all) {}

  bool read_game(PgnChunk& chunk) override {
    if (!chunk.check_next()) return false;
    if (!options_.results) return true;
    const PgnReport& game = chunk.entries().back().report();
    if (auto reason = why_result_is_wrong(game, chunk.tag("Termination").value_or(""))) {
      found_.push_back({chunk.entries().size() - 1, chunk.tag("White").value_or("?"),
                        chunk.tag("Black").value_or("?"), std::move(*reason)});
    }
    return true;
  }

  void deliver(const PgnChunk& chunk, std::size_t /*file*/) override {
    for (const auto& [index, white, black, message] : found_) {
      const PgnEntry& game = chunk.entries()[index];
      ++all_.count;
      if (options_.json) {
        all_.listed.push_back({{"file", game.text_name()},
                               {"line", game.line()},
                               {"game", game.report().number()},
                               {"white", white},
                               {"black", black},
                               {"result", to_string(game.report().result())},
                               {"message", message}});
      } else {
        print_above_progress(
            printable(fmt::format("{}:{}: game {} ({} - {}): {}", game.text_name(), game.line(),
                                  game.report().number(), white, black, message)) +
            '\n');
      }
    }
  }

 private:
  struct WrongResult {
    std::size_t index;  // among the chunk's games
    std::string white;
    std::string black;
    std::string message;
  };

  const CheckOptions& options_;
  WrongResults& all_;
  std::vector<WrongResult> found_;
};

ExitStatus run(const CheckOptions& options) {
  WrongResults wrong;
  const Totals totals =
      read_games(options.reading, [&] { return std::make_unique<CheckJob>(options, wrong); });

  if (options.json) {
    Json reply{{"games", totals.games},
               {"plies", totals.plies},
               {"games_with_errors", totals.games_with_errors},
               {"games_with_warnings", totals.games_with_warnings}};
    if (options.results) reply["wrong_results"] = std::move(wrong.listed);
    print(json_line(reply));
  } else {
    print(fmt::format("{}, {} {}: {} with errors, {} with warnings{}.\n",
                      counted_games(totals.games), totals.plies,
                      totals.plies == 1 ? "ply" : "plies", totals.games_with_errors,
                      totals.games_with_warnings,
                      options.results ? fmt::format(", {} with a wrong result", wrong.count) : ""));
  }
  return totals.games_with_errors + wrong.count == 0 ? ExitStatus::success : ExitStatus::bad_input;
}

}  // namespace

void add_pgn_check(Command pgn) {
  const auto options = std::make_shared<CheckOptions>();
  Command command = pgn.subcommand("check", "Check every move of every game",
                                   "luft pgn check games.pgn\n"
                                   "luft pgn check --json --rejects broken.pgn *.pgn.zst");
  options->reading.add_to(command);
  options->reading.takes_variants = true;
  command.flag("--results", options->results,
               "Also list the games whose result the Laws contradict");
  command.flag("--json", options->json, "Print the totals as JSON");
  command.on_run([options] { return run(*options); });
}

}  // namespace luft::app
