#include "cli/position_options.hpp"

#include <algorithm>
#include <luft/notation/fen.hpp>

#include "common/terminal.hpp"

namespace luft::app {
namespace {

// In the order of Language.
std::vector<std::string> language_names() {
  return {"english", "german", "french", "spanish", "italian", "dutch"};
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
              "The piece letters of the moves: english, german, french, spanish, italian or dutch")
      .choices(language_names())
      .value_name("NAME");
}

Language LanguageOption::language() const {
  const std::vector<std::string> names = language_names();
  return static_cast<Language>(std::ranges::find(names, name_) - names.begin());
}

}  // namespace luft::app
