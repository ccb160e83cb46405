#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/failure.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
class Option;
}  // namespace CLI

// A thin face for CLI11, whose header takes twenty seconds to compile: this way only one file pays.
namespace luft::app {

class Option {
 public:
  explicit Option(CLI::Option* option) : option_(option) {}

  Option required();
  Option range(std::int64_t least, std::int64_t most);
  // From 0 to 1.
  Option fraction();
  Option choices(const std::vector<std::string>& words);
  // What stands for the value in --help, such as "FEN".
  Option value_name(const std::string& name);
  Option help(const std::string& text);
  Option show_default();
  Option excludes(Option other);

 private:
  CLI::Option* option_;
};

class Command {
 public:
  Command(CLI::App* app, ExitStatus* status) : app_(app), status_(status) {}

  // `examples` ends its --help, one command to a line.
  Command subcommand(const std::string& name, const std::string& summary,
                     const std::string& examples);

  // Another name that works, though --help does not list it.
  void alias(const std::string& name);

  // A name without dashes is positional. T is int, std::uint64_t, double or std::string, or an
  // optional of one, or a vector of strings. `value` must live until the command has run.
  template <class T>
  Option option(const std::string& name, T& value, const std::string& help);
  Option flag(const std::string& name, bool& value, const std::string& help);
  // --threads, with all cores as its default.
  void threads_option(int& threads);

  void on_run(std::function<ExitStatus()> action);

 private:
  CLI::App* app_;
  ExitStatus* status_;
};

// A whole `main`: `define` adds the options and subcommands, and the chosen one runs. Failures and
// errors on standard output are reported. Returns the exit status.
int run_program(const std::string& name, const std::string& summary, int argc, char** argv,
                const std::function<void(Command)>& define);

}  // namespace luft::app
