#include <fmt/format.h>

#include <filesystem>

#include "cli/db/commands.hpp"
#include "cli/pgn/commands.hpp"
#include "cli/pgn/filter_options.hpp"
#include "common/database_json.hpp"
#include "common/terminal.hpp"

namespace luft::app {
namespace {

struct InfoOptions {
  std::string database;
  FilterOptions filter;
  bool json = false;
};

std::string years_text(const GameStatistics& totals) {
  if (!totals.first_year()) return "";
  if (totals.first_year() == totals.last_year()) {
    return fmt::format(", from {}", *totals.first_year());
  }
  return fmt::format(", from {} to {}", *totals.first_year(), *totals.last_year());
}

ExitStatus run(const InfoOptions& options) {
  const GameFilter filter = options.filter.filter(Language::english);
  GameSelection games = open_database(options.database).select(filter);
  const GameStatistics totals = value_or_file_failure(games.statistics());
  const ResultTally& tally = totals.tally();
  std::error_code error;
  const std::uintmax_t bytes = std::filesystem::file_size(options.database, error);
  if (error) throw file_failure("read", options.database);
  report_unclear_games(games);

  if (options.json) {
    Json json = tally_json(tally);
    json["first_year"] = value_or_null(totals.first_year());
    json["last_year"] = value_or_null(totals.last_year());
    json["bytes"] = bytes;
    json["format_version"] = Database::format_version;
    print(json_line(json));
    return ExitStatus::success;
  }
  print(fmt::format("{}{}.\n", counted_games(tally.games()), years_text(totals)));
  print(fmt::format("Won by White: {}. Drawn: {}. Won by Black: {}. Unfinished: {}.\n",
                    tally.wins(Color::white), tally.draws(), tally.wins(Color::black),
                    tally.games() - tally.finished()));
  print(fmt::format("The file has {:.1f} MB, in version {} of the format.\n",
                    static_cast<double>(bytes) / 1e6, Database::format_version));
  return ExitStatus::success;
}

}  // namespace

void add_db_info(Command db) {
  const auto options = std::make_shared<InfoOptions>();
  Command command = db.subcommand("info", "Count the games, their results and their years",
                                  "luft db info club.db\n"
                                  "luft db info club.db --json --player Karpov");
  add_database_argument(command, options->database);
  command.flag("--json", options->json, "Print the totals as JSON");
  options->filter.add_to(command);
  command.on_run([options] { return run(*options); });
}

}  // namespace luft::app
