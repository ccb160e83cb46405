#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace luft::app {

// What a reader asks of its owner while it waits for a line.
struct Prompter {
  // Asked again several times a second, so that a clock in it can run.
  std::function<std::string()> prompt;
  // Asked as often. If it says so, the wait ends with an empty line.
  std::function<bool()> should_interrupt;
  // Everything that Tab could complete the line's last word to, given what stands before that word.
  std::function<std::vector<std::string>(std::string_view before)> completions;
};

// Standard input, a line at a time.
class LineReader {
 public:
  virtual ~LineReader() = default;

  // Empty at the end of input.
  virtual std::optional<std::string> read_line() = 0;
  // Whether someone is typing, and sees the prompt.
  [[nodiscard]] virtual bool is_interactive() const = 0;
};

// On a terminal it has editing, history and completion.
std::unique_ptr<LineReader> make_line_reader(Prompter prompter);

}  // namespace luft::app
