#include <fmt/format.h>

#include <filesystem>
#include <luft/notation/fen.hpp>

#include "cli/commands.hpp"
#include "cli/encoding_option.hpp"
#include "cli/game_text.hpp"
#include "cli/given_game.hpp"
#include "cli/same_file.hpp"
#include "common/atomic_file.hpp"
#include "common/first_game.hpp"
#include "common/handouts.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "server/diagram_options.hpp"

namespace luft::app {
namespace {

struct PictureOptions {
  GivenGame given;
  std::string orientation = "white";
  bool no_coordinates = false;
  std::optional<std::string> last_move;
  std::vector<std::string> arrows;
  int size = SvgOptions{}.size;
  std::string output = "-";
  std::optional<std::string> format;
  std::optional<std::string> pgn;
  EncodingOption encoding;
};

Game game_to_draw(const PictureOptions& options) {
  if (!options.pgn) return options.given.play({.automatic_draws = false});
  const GivenGame& given = options.given;
  if (given.start.fen || !given.moves.empty()) {
    throw Failure{ExitStatus::bad_call, "With --pgn, the file gives the start and the moves."};
  }
  return read_first_game(*options.pgn, {given.language.language(), options.encoding.name()})
      .record.game();
}

// Any other ending is the user's own affair, such as that of a temporary file.
std::string format_of(const std::string& file) {
  const std::string ending = lower_case(std::filesystem::path{file}.extension().string());
  if (ending == ".png" || ending == ".gif") return ending.substr(1);
  for (const char* other :
       {".apng", ".jpg",  ".jpeg", ".jxl", ".webp", ".avif", ".heic", ".bmp",  ".tif", ".tiff",
        ".ico",  ".ppm",  ".pdf",  ".eps", ".ps",   ".emf",  ".wmf",  ".svgz", ".gz",  ".zip",
        ".doc",  ".docx", ".odt",  ".rtf", ".tex",  ".pgn",  ".fen",  ".epd",  ".json"}) {
    if (ending != other) continue;
    throw Failure{ExitStatus::bad_call,
                  fmt::format("Cannot write {}: a diagram is SVG, PNG or GIF, not {}. Give it a "
                              "name that ends in .svg, .png or .gif.",
                              file, ending)};
  }
  return "svg";
}

std::string draw(const PictureOptions& options, std::string_view format) {
  SvgOptions picture{.orientation = options.orientation == "white" ? Color::white : Color::black,
                     .coordinates = !options.no_coordinates,
                     .size = options.size,
                     .pieces = page_pieces()};
  // Without moves, any arrangement will do: a teacher's diagram may have no kings.
  const PositionOptions& start = options.given.start;
  const bool is_arrangement =
      options.given.moves.empty() && start.fen && !options.pgn && format != "gif";
  const Game game = is_arrangement ? Game{} : game_to_draw(options);
  const Setup setup = is_arrangement
                          ? value_or_fail(parse_setup(*start.fen, {.chess960 = start.chess960}))
                          : game.position().setup();
  picture.highlights = last_move_squares(game);
  if (options.last_move) {
    const BoardMark move = value_or_fail(parse_arrow(*options.last_move));
    picture.highlights = {move.from(), move.to()};
  }
  for (const std::string& arrow : options.arrows)
    picture.marks.push_back(value_or_fail(parse_arrow(arrow)));

  if (format == "gif") return game_gif(game.start_position(), game.moves(), picture);
  return format == "png" ? diagram_png(setup, picture) : to_svg(setup, picture);
}

ExitStatus run(const PictureOptions& options) {
  const std::string format = options.format ? *options.format : format_of(options.output);
  if (options.output != "-") {
    if (options.pgn) require_apart(*options.pgn, options.output);
    write_atomically(options.output, draw(options, format));
  } else if (format != "svg" && is_terminal(stdout)) {
    throw Failure{ExitStatus::bad_call, "A terminal cannot show that. Name a file with -o."};
  } else {
    print(draw(options, format));
  }
  return ExitStatus::success;
}

}  // namespace

void add_diagram(Command luft) {
  const auto options = std::make_shared<PictureOptions>();
  Command command =
      luft.subcommand("diagram", "Draw a position as SVG or PNG, or a game as GIF",
                      "luft diagram e4 e5 Nf3 --arrow b8c6 -o opening.svg\n"
                      "luft diagram --pgn game.pgn -o game.gif\n"
                      "luft diagram --fen '8/8/8/3N4/8/8/8/8' --orientation black > knight.svg");
  options->given.add_to(command);
  command.option("--pgn", options->pgn, "Take the moves from this file's first game")
      .value_name("FILE");
  options->encoding.add_to(command);
  command.option("--format", options->format, "SVG, unless the output's name says otherwise")
      .choices({"svg", "png", "gif"});
  command.option("--orientation", options->orientation, "The side at the bottom")
      .choices({"white", "black"});
  command.flag("--no-coordinates", options->no_coordinates, "Leave out the files and ranks");
  command.option("--last-move", options->last_move, "Highlight these two squares")
      .value_name("e2e4");
  command.option("--arrow", options->arrows, "Draw an arrow, or a ring for e4e4; may be repeated")
      .value_name("e2e4");
  command.option("--size", options->size, "The width in pixels").range(16, 16384).show_default();
  command.option("-o,--output", options->output, "Write there (default: standard output)")
      .value_name("FILE");
  command.on_run([options] { return run(*options); });
}

}  // namespace luft::app
