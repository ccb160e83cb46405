#include <fmt/format.h>

#include "cli/db/commands.hpp"
#include "cli/db/score_text.hpp"
#include "cli/given_game.hpp"
#include "cli/pgn/commands.hpp"
#include "cli/pgn/filter_options.hpp"
#include "common/database_json.hpp"
#include "common/opening_names.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"

namespace luft::app {
namespace {

struct ExploreOptions {
  std::string database;
  GivenGame given;
  FilterOptions filter;
  int top_games = 5;
  bool json = false;
};

std::string number_or_dash(std::optional<int> number) {
  return number ? std::to_string(*number) : "-";
}

void print_moves(const Exploration& found, const Position& position) {
  constexpr const char* columns = "{:<8}{:>8}{:>7}{:>8}{:>6}{:>9}{:>8}{:>8}{}\n";
  constexpr int width_of_columns = 62;
  const int width_of_bar = std::min(terminal_width(stdout) - width_of_columns - 3, 40);
  print(
      fmt::format(columns, "Move", "Games", "Score", "Rating", "Last", "1-0", "Draws", "0-1", ""));
  for (const ExploredMove& move : found.moves()) {
    const ResultTally& tally = move.tally();
    print(fmt::format(columns, to_san(position, move.move()), tally.games(),
                      score_text(tally, position.turn()), number_or_dash(move.average_rating()),
                      number_or_dash(move.last_year()), tally.wins(Color::white), tally.draws(),
                      tally.wins(Color::black), score_bar(tally, width_of_bar)));
  }
}

std::string player_text(const GameSummary& game, Color side) {
  const std::optional<int> rating = game.rating(side);
  return fmt::format("{}{}", game.tag(side_name(side)).value_or("?"),
                     rating ? fmt::format(" ({})", *rating) : "");
}

void print_top_game(const GameSummary& game, const Position& position) {
  print(printable(fmt::format("{:<8}{:<9}{} - {}{}",
                              game.next_move() ? to_san(position, *game.next_move()) : "",
                              to_string(game.result()), player_text(game, Color::white),
                              player_text(game, Color::black),
                              game.date() ? fmt::format(", {}", game.date()->year()) : "")) +
        '\n');
}

ExitStatus run(const ExploreOptions& options) {
  const GameFilter filter = options.filter.filter(options.given.language.language());
  Warnings warnings;
  const Game game =
      options.given.play({.automatic_draws = false}, options.json ? &warnings : nullptr);
  const Position& position = game.position();
  GameSelection games = open_database(options.database).select(filter);
  const Exploration found =
      value_or_file_failure(games.explore(position, static_cast<std::size_t>(options.top_games)));
  report_unclear_games(games);
  const std::optional<Opening> opening = opening_of(game);

  if (options.json) {
    Json json = exploration_json(found, position, opening);
    json["warnings"] = warnings;
    print(json_line(json));
    return ExitStatus::success;
  }
  if (opening) print(opening_title(*opening) + '\n');
  print(fmt::format("{} with this position.", counted_games(found.tally().games())));
  if (found.tally().finished() > 0) {
    print(fmt::format(" {} is to move, and scores {}.", side_name(position.turn()),
                      score_text(found.tally(), position.turn())));
  }
  print(found.moves().empty() ? "\n" : "\n\n");
  if (!found.moves().empty()) print_moves(found, position);
  if (!found.top_games().empty()) print("\nTop games:\n");
  for (const GameSummary& top : found.top_games()) print_top_game(top, position);
  return ExitStatus::success;
}

}  // namespace

void add_db_explore(Command db) {
  const auto options = std::make_shared<ExploreOptions>();
  Command command =
      db.subcommand("explore", "Show what was played in a position, and how it scored",
                    "luft db explore club.db e4 c5 Nf3\n"
                    "luft db explore club.db --black Karpov --since 1975 e4");
  add_database_argument(command, options->database);
  options->given.add_to(command);
  command.option("--top", options->top_games, "How many of the top games to list")
      .range(0, 1000)
      .show_default();
  command.flag("--json", options->json, "Print the answer as JSON");
  options->filter.add_to(command);
  command.on_run([options] { return run(*options); });
}

}  // namespace luft::app
