#include <fmt/format.h>

#include <luft/core/printable.hpp>
#include <luft/files/fold.hpp>

#include "cli/db/commands.hpp"
#include "cli/db/player_names.hpp"
#include "cli/db/score_text.hpp"
#include "cli/pgn/commands.hpp"
#include "cli/pgn/filter_options.hpp"
#include "common/database_json.hpp"
#include "common/opening_names.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"

namespace luft::app {
namespace {

struct ReportOptions {
  std::string database;
  std::string player;
  FilterOptions filter;
  std::optional<std::uint64_t> min_games;
  int depth = RepertoireOptions{}.depth;
  bool json = false;
};

std::optional<Opening> opening_of(const RepertoireLine& line) {
  return opening_names()->opening_of(Position::initial(), line.moves());
}

Json lines_json(const std::vector<RepertoireLine>& lines, Color side) {
  Json list = Json::array();
  for (const RepertoireLine& line : lines) {
    Json& entry = list.emplace_back(Json{{"moves", Json::array()}});
    Position position;
    for (const Move move : line.moves()) {
      entry["moves"].push_back(to_san(position, move));
      position.play_unchecked(move);
    }
    entry.update(tally_json(line.tally()));
    entry["score"] = value_or_null(line.tally().score(side));
    entry["opening"] = opening_json(opening_of(line));
    entry["transposes"] = line.transposes();
  }
  return list;
}

Json repertoire_json(const Repertoire& repertoire, Color side) {
  Json json = tally_json(repertoire.tally());
  json["score"] = value_or_null(repertoire.tally().score(side));
  json["lines"] = lines_json(repertoire.lines(), side);
  json["weakest"] = lines_json(repertoire.weakest(), side);
  return json;
}

void print_row(const ResultTally& tally, Color side, const std::string& text) {
  constexpr int width_of_bar = 12;
  const std::string bar = score_bar(tally, width_of_bar);
  const int room = is_terminal(stdout) ? width_of_bar + 2 : 0;
  print(fmt::format("{:>7}{:>7}{:<{}}  {}\n", tally.games(), score_text(tally, side), bar,
                    bar.empty() ? room : 0, text));
}

// Moves that were played in the very same games share a row.
void print_tree(const std::vector<RepertoireLine>& lines, Color side) {
  std::vector<std::size_t> branch_ends;  // the lengths of the rows above, which this one continues
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const std::size_t known = line->moves().size() - 1;
    while (line + 1 != lines.end() && line[1].moves().size() > line->moves().size() &&
           line[1].tally() == line->tally()) {
      ++line;
    }
    std::erase_if(branch_ends, [&](std::size_t end) { return end > known; });
    const std::span<const Move> moves = line->moves();
    Position position;
    for (const Move move : moves.first(known)) position.play_unchecked(move);
    print_row(line->tally(), side,
              std::string(2 * branch_ends.size(), ' ') +
                  to_movetext(position, moves.subspan(known)) +
                  (line->transposes() ? " (transposes)" : ""));
    branch_ends.push_back(moves.size());
  }
}

void print_repertoire(const Repertoire& repertoire, Color side) {
  const ResultTally& tally = repertoire.tally();
  print(fmt::format("As {}: {}{}.\n", side_name(side), counted_games(tally.games()),
                    tally.finished() > 0 ? ", scoring " + score_text(tally, side) : ""));
  if (repertoire.lines().empty()) return;
  print(fmt::format("\n{:>7}{:>7}\n", "Games", "Score"));
  print_tree(repertoire.lines(), side);

  const std::vector<RepertoireLine> weakest = repertoire.weakest();
  if (!weakest.empty()) print(fmt::format("\nWorst lines as {}:\n", side_name(side)));
  for (const RepertoireLine& line : weakest) {
    const std::optional<Opening> opening = opening_of(line);
    print_row(line.tally(), side,
              to_movetext(Position::initial(), line.moves()) +
                  (opening ? fmt::format(" ({})", opening_title(*opening)) : ""));
  }
}

// --white and --black are easily taken for the colour of the player who is reported on.
void print_colours(const GameCriteria& filters) {
  if (filters.whites.empty() && filters.blacks.empty()) return;
  print(filters.whites.empty()
            ? "--black names the opponent, so these are only the games as White.\n"
            : "--white names the opponent, so these are only the games as Black.\n");
}

Failure nothing_found(const Database& database, const ReportOptions& options, bool has_other_starts,
                      bool names_opponent) {
  const std::string name = quoted_excerpt(options.player);
  GameSelection all = database.select(GameFilter{{.players = {options.player}}, fold_name});
  const std::uint64_t games = value_or_file_failure(all.statistics()).tally().games();
  if (has_other_starts) {
    return {ExitStatus::bad_input,
            fmt::format("No game of {} from the standard start was found in {}.", name,
                        options.database)};
  }
  if (games == 0) {
    return {ExitStatus::bad_input,
            fmt::format("No game of {} was found in {}. {}", name, options.database,
                        advice_on_name(database, options.player))};
  }
  return {ExitStatus::bad_input,
          fmt::format("{} has {} in {}, but the filters leave none.{}", name, counted_games(games),
                      options.database,
                      names_opponent ? " --white and --black name the opponent. Without them, the "
                                       "report shows each of the player's colours apart."
                                     : "")};
}

ExitStatus run(const ReportOptions& options) {
  const GameCriteria filters = options.filter.criteria(Language::english);
  if (!filters.whites.empty() && !filters.blacks.empty()) {
    throw Failure{ExitStatus::bad_call, "--white or --black names the opponent: give only one."};
  }
  if (NameMatcher{{options.player}, fold_name}.matches("")) {
    throw Failure{ExitStatus::bad_call, "Give the player's name, or a part of it."};
  }
  const Database database = open_database(options.database);

  std::vector<std::pair<Color, Repertoire>> repertoires;
  PlayerCounts players;
  std::uint64_t games_found = 0;
  for (const Color side : {Color::white, Color::black}) {
    GameCriteria criteria = filters;
    std::vector<std::string>& names = side == Color::white ? criteria.whites : criteria.blacks;
    if (!names.empty()) continue;  // the opponent has this colour
    names = {options.player};
    GameSelection games = database.select(GameFilter{criteria, fold_name});
    repertoires.emplace_back(side, value_or_file_failure(Repertoire::of(
                                       games, side, {options.min_games, options.depth})));
    games_found += repertoires.back().second.tally().games();
    for (const auto& [name, count] : value_or_file_failure(games.players(side)))
      players[name] += count;
    report_unclear_games(games);
  }
  if (games_found == 0)
    throw nothing_found(database, options, !players.empty(), repertoires.size() == 1);

  Json json{{"players", players}};
  if (!options.json) {
    print_players(players);
    print_colours(filters);
  }
  for (const auto& [side, repertoire] : repertoires) {
    if (options.json) {
      json["as_" + lower_case(side_name(side))] = repertoire_json(repertoire, side);
      continue;
    }
    print("\n");
    print_repertoire(repertoire, side);
  }
  if (options.json) print(json_line(json));
  return ExitStatus::success;
}

}  // namespace

void add_db_report(Command db) {
  const auto options = std::make_shared<ReportOptions>();
  Command command =
      db.subcommand("report", "Show a player's openings with each colour, and their worst lines",
                    "luft db report club.db Karpov\n"
                    "luft db report club.db 'Judit Polgar' --since 2000 --depth 8\n"
                    "luft db report club.db Karpov --black Kasparov");
  add_database_argument(command, options->database);
  command.option("PLAYER", options->player, "The name, or a part of it").required();
  command.option("--depth", options->depth, "Follow the lines for at most so many plies")
      .range(1, 100)
      .show_default();
  command
      .option("--min-games", options->min_games,
              "Show a move if it has so many games (default: one in 40, and at least 2)")
      .range(1, 999'999'999);
  command.flag("--json", options->json, "Print the report as JSON");
  options->filter.add_to(command);
  command.on_run([options] { return run(*options); });
}

}  // namespace luft::app
