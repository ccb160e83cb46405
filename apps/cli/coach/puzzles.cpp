#include <fmt/format.h>
#include <fmt/ranges.h>

#include <luft/coach/puzzle_csv.hpp>
#include <luft/core/printable.hpp>
#include <unordered_set>

#include "cli/coach/reviewing.hpp"
#include "cli/commands.hpp"
#include "cli/input_file.hpp"
#include "cli/pgn/commands.hpp"
#include "cli/pgn/output_files.hpp"
#include "cli/same_file.hpp"
#include "common/json.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"

namespace luft::app {
namespace {

struct MakeCommand {
  ReviewingOptions reviewing{.makes_puzzles = true};
  std::optional<std::string> format;
  bool missed = false;
};

struct TagCommand {
  std::string path;
  EncodingOption encoding;
  bool json = false;
};

ExitStatus run_make(const MakeCommand& options) {
  if (options.missed && !options.reviewing.player) {
    throw Failure{ExitStatus::bad_call,
                  "--missed keeps what one player missed. Name them with --player."};
  }
  const std::string& path = options.reviewing.output;
  const bool is_csv = options.format ? options.format == "csv" : lower_case(path).ends_with(".csv");
  OutputFiles output{path, is_csv ? puzzle_csv_header() : "", false};
  std::unordered_set<std::string> made;  // a pupil may fall into one trap many times
  std::uint64_t games = 0;
  const ExitStatus status = review_games(options.reviewing, [&](ReviewedGame& game) {
    ++games;
    for (Puzzle& puzzle : game.puzzles) {
      if (options.missed && puzzle.position().turn() != game.player) continue;
      const std::string id = id_of_puzzle(puzzle.position());
      if (!made.insert(id).second) continue;
      puzzle.details() = {.id = id, .source = players_in(game.record)};
      output.write(is_csv ? to_csv(puzzle) : to_pgn(to_pgn_game(puzzle)));
    }
  });
  if (made.empty()) {
    throw Failure{
        ExitStatus::bad_input,
        fmt::format("No puzzle was made: no mistake in {} {}.", counted_games(games),
                    options.missed ? "missed one clearly best move" : "has one clear answer")};
  }
  output.commit();
  if (!options.reviewing.reading.quiet) {
    report(fmt::format("Made {} {} from {}.", made.size(), made.size() == 1 ? "puzzle" : "puzzles",
                       counted_games(games)));
  }
  return status;
}

// False if the line is no puzzle.
bool print_themes(const Result<Puzzle>& puzzle, const std::string& file, std::uint64_t line,
                  bool as_json) {
  if (!puzzle) {
    report(fmt::format("{}:{}: {}", file, line, puzzle.error().message()));
    if (as_json) print(json_line({{"line", line}, {"error", error_json(puzzle.error())}}));
    return false;
  }
  const std::string& id = puzzle->details().id;
  print(as_json ? json_line({{"line", line}, {"id", id}, {"themes", puzzle->find_themes()}})
                : fmt::format("{}: {}\n", id.empty() ? std::to_string(line) : printable(id),
                              fmt::join(puzzle->find_themes(), " ")));
  return true;
}

ExitStatus run_tag(const TagCommand& options) {
  require_apart_from_standard_output(options.path);
  Warnings skipped;
  TextFile file = open_input(options.path, {options.encoding.name(), {".csv"}, &skipped});
  bool is_sound = true;
  while (next_text(file)) {
    PuzzleReader reader{file.text()};
    while (const std::optional<Result<Puzzle>> puzzle = reader.next()) {
      require_undamaged(file);
      is_sound = print_themes(*puzzle, file.name(), reader.line(), options.json) && is_sound;
    }
  }
  for (const std::string& warning : skipped) report(warning);
  return is_sound ? ExitStatus::success : ExitStatus::bad_input;
}

void add_puzzles_make(Command puzzles) {
  const auto options = std::make_shared<MakeCommand>();
  Command command =
      puzzles.subcommand("make", "Turn the mistakes in games into puzzles",
                         "luft puzzles make --player Karpov -o puzzles.csv games.pgn\n"
                         "luft puzzles make --player Karpov --missed -o missed.csv games.pgn");
  options->reviewing.add_to(command);
  command.flag("--missed", options->missed,
               "With --player, only the moves that they missed, not their opponents' replies");
  command.option("-o,--output", options->reviewing.output, "Write here, not to standard output")
      .value_name("FILE");
  command.option("--format", options->format, "PGN, unless the output's name ends in .csv")
      .choices({"pgn", "csv"});
  command.on_run([options] { return run_make(*options); });
}

void add_puzzles_tag(Command puzzles) {
  const auto options = std::make_shared<TagCommand>();
  Command command = puzzles.subcommand("tag", "Name the themes of puzzles, from their moves",
                                       "luft puzzles tag puzzles.csv");
  command.option("FILE", options->path, "Lichess's CSV, plain or compressed; - is standard input")
      .required();
  options->encoding.add_to(command);
  command.flag("--json", options->json, "Print a line of JSON for each puzzle");
  command.on_run([options] { return run_tag(*options); });
}

}  // namespace

void add_puzzles(Command luft) {
  const Command puzzles =
      luft.subcommand("puzzles", "Make puzzles, print them, and name their themes",
                      "luft puzzles make -o puzzles.csv games.pgn\n"
                      "luft puzzles tag puzzles.csv");
  add_puzzles_make(puzzles);
  add_puzzles_sheet(puzzles);
  add_puzzles_tag(puzzles);
}

}  // namespace luft::app
