#pragma once

#include <luft/notation/move_text.hpp>
#include <optional>
#include <string>

#include "common/command_line.hpp"

namespace luft::app {

// --fen and --chess960, as every command that starts from a position takes them.
struct PositionOptions {
  std::optional<std::string> fen;
  bool chess960 = false;

  // Returns the two options.
  std::pair<Option, Option> add_to(Command command);
  [[nodiscard]] Result<Position> parse(Warnings& warnings) const;
  // The same, with warnings on standard error and a Failure for a bad FEN.
  [[nodiscard]] Position position() const;
};

// --language
class LanguageOption {
 public:
  void add_to(Command command);
  [[nodiscard]] Language language() const;

 private:
  std::string name_ = "english";
};

}  // namespace luft::app
