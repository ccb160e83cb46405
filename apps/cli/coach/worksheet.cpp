#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <luft/coach/puzzle_csv.hpp>
#include <luft/pgn/reader.hpp>
#include <sstream>

#include "cli/commands.hpp"
#include "cli/encoding_option.hpp"
#include "cli/input_file.hpp"
#include "cli/same_file.hpp"
#include "common/atomic_file.hpp"
#include "common/handouts.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "server/diagram_options.hpp"

namespace luft::app {
namespace {

struct SheetCommand {
  std::string path;
  std::string output;
  EncodingOption encoding;
  std::string title = WorksheetOptions{}.title;
  std::optional<std::string> theme;
  int count = 12;
};

std::vector<std::string> themes_in(const PgnGame& game) {
  std::istringstream names{std::string{game.tag("PuzzleThemes").value_or("")}};
  return {std::istream_iterator<std::string>{names}, {}};
}

// Takes the first puzzles of a file that have the theme.
class Picker {
 public:
  explicit Picker(const SheetCommand& options) : options_(options) {}

  [[nodiscard]] bool wants_more() const { return std::ssize(exercises_) < options_.count; }
  [[nodiscard]] const std::vector<Exercise>& exercises() const { return exercises_; }

  // Each puzzle in PGN starts with a tag.
  void read(TextFile& file) {
    std::istream& text = file.text();
    for (blank_lines_ = 0; std::isspace(text.peek()) != 0;)
      blank_lines_ += text.get() == '\n' ? 1 : 0;
    if (text.peek() == '[') {
      read_pgn(file);
    } else {
      read_csv(file);
    }
  }

 private:
  void read_csv(TextFile& file) {
    PuzzleReader reader{file.text()};
    for (std::optional<Result<Puzzle>> puzzle; wants_more() && (puzzle = reader.next());) {
      require_undamaged(file);
      if (!*puzzle) throw problem_at(file, reader.line(), puzzle->error().message());
      Exercise exercise = exercise_of(**puzzle);
      if (has_theme(exercise.themes)) exercises_.push_back(std::move(exercise));
    }
  }

  void read_pgn(TextFile& file) {
    PgnReader reader{file.text()};
    for (std::optional<PgnGame> game; wants_more() && (game = reader.next());) {
      require_undamaged(file);
      if (!game->errors().empty())
        throw problem_at(file, game->errors().front().line(), game->errors().front().message());
      const std::vector<std::string> themes = themes_in(*game);
      if (!game->tag("FEN") || !has_theme(themes)) continue;
      const Result<std::vector<Move>> solution = game->mainline_moves();
      if (!solution) {
        throw Failure{ExitStatus::bad_input,
                      fmt::format("{}: puzzle {}: {}", file.name(), exercises_.size() + 1,
                                  solution.error().message())};
      }
      exercises_.push_back({game->root().position(), *solution,
                            std::string{game->tag("PuzzleSource").value_or("")}, themes});
    }
  }

  [[nodiscard]] bool has_theme(const std::vector<std::string>& names) const {
    return !options_.theme || std::ranges::any_of(names, [&](const std::string& name) {
      return lower_case(name) == lower_case(*options_.theme);
    });
  }

  [[nodiscard]] Failure problem_at(const TextFile& file, std::uint64_t line,
                                   const std::string& message) const {
    return {ExitStatus::bad_input,
            fmt::format("{}:{}: {}", file.name(), blank_lines_ + line, message)};
  }

  const SheetCommand& options_;
  std::vector<Exercise> exercises_;
  std::uint64_t blank_lines_ = 0;  // before the text that a reader is given
};

ExitStatus run_sheet(const SheetCommand& options) {
  if (!lower_case(options.output).ends_with(".pdf"))
    throw Failure{ExitStatus::bad_call, "A worksheet is a PDF. Give -o a name that ends in .pdf."};
  require_apart(options.path, options.output);
  TextFile file = open_input(options.path, {options.encoding.name(), {".csv", ".pgn"}});
  Picker picker{options};
  while (picker.wants_more() && next_text(file)) picker.read(file);
  if (picker.exercises().empty()) {
    throw Failure{ExitStatus::bad_input,
                  fmt::format("{} has no puzzle{}.", options.path,
                              options.theme ? " with the theme " + quoted_excerpt(*options.theme)
                                            : ", which is a game that starts from a FEN")};
  }
  write_atomically(options.output,
                   worksheet_pdf(picker.exercises(), {options.title, page_pieces()}));
  return ExitStatus::success;
}

}  // namespace

void add_puzzles_sheet(Command puzzles) {
  const auto options = std::make_shared<SheetCommand>();
  Command command =
      puzzles.subcommand("sheet", "Lay out puzzles as a worksheet to print",
                         "luft puzzles sheet --title Forks --theme fork -o forks.pdf puzzles.csv");
  command.option("FILE", options->path, "Puzzles in PGN, or in Lichess's CSV").required();
  command.option("-o,--output", options->output, "The PDF to write").value_name("FILE").required();
  command.option("--title", options->title, "For the top of each page")
      .value_name("TEXT")
      .show_default();
  command.option("--theme", options->theme, "Only puzzles with this theme, such as fork or mateIn2")
      .value_name("NAME");
  command.option("--count", options->count, "At most this many, at six a page")
      .range(1, most_exercises)
      .show_default();
  options->encoding.add_to(command);
  command.on_run([options] { return run_sheet(*options); });
}

}  // namespace luft::app
