#include "cli/position_options.hpp"

#include <luft/notation/fen.hpp>

#include "common/terminal.hpp"

namespace luft::app {
namespace {

std::vector<std::string> language_names() {
  std::vector<std::string> names;
  for (const Language language : lettered_languages()) names.emplace_back(to_string(language));
  return names;
}

}  // namespace

std::pair<Option, Option> PositionOptions::add_to(Command command) {
  return {command.option("--fen", fen, "The position to start from (default: the standard one)")
              .value_name("FEN"),
          command.flag("--chess960", chess960, "Use the castling rules of Chess960")};
}

Result<Position> PositionOptions::parse(Warnings& warnings) const {
  return parse_fen(fen.value_or(to_fen(Position::initial())),
                   {.chess960 = chess960, .warnings = &warnings});
}

Position PositionOptions::position() const {
  Warnings warnings;
  const Position position = value_or_fail(parse(warnings));
  for (const std::string& warning : warnings) report("warning: " + warning);
  return position;
}

void LanguageOption::add_to(Command command) {
  command
      .option("--language", name_,
              "The piece letters of the moves: english, german, french, spanish, italian, dutch, "
              "polish, hungarian, czech, portuguese, swedish or russian")
      .choices(language_names())
      .value_name("NAME");
}

Language LanguageOption::language() const { return language_from_name(name_).value(); }

}  // namespace luft::app
