#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "cli/position_options.hpp"
#include "pgn/parser.hpp"

// Reads games on many threads, and reports on them in the order of the input.
namespace luft::app {

// What `luft pgn check` and `luft pgn export` both take.
struct ReadingOptions {
  std::vector<std::string> paths;
  LanguageOption language;
  int threads = 1;
  std::optional<std::string> rejects;
  bool quiet = false;

  void add_to(Command command);
};

struct Totals {
  std::uint64_t games = 0;
  std::uint64_t plies = 0;
  std::uint64_t games_with_errors = 0;
  std::uint64_t games_with_warnings = 0;
};

// What a command makes of one batch.
struct BatchOutput {
  using Fingerprint = std::array<std::uint64_t, 2>;
  struct Game {
    std::size_t end;                         // in `text`
    std::optional<Fingerprint> fingerprint;  // if a second such game is to be dropped
  };

  std::string text;
  std::vector<Game> games;
};

// A game whose result the Laws contradict.
struct WrongResult {
  std::string file;
  std::uint64_t line;
  std::uint64_t game;
  std::string white;
  std::string black;
  PgnResult result;
  std::string message;
};

struct Job {
  // Reads one game with the parser, as `PgnParser::read_game` does. Many threads call it at once.
  std::function<bool(detail::PgnParser&, BatchOutput&)> read_game;
  // Called for one batch at a time, in order.
  std::function<void(const BatchOutput&)> write = [](const BatchOutput&) {};
  // If there is one, results are checked, and it is called for each wrong one, in order.
  std::function<void(const WrongResult&)> list_wrong_result = {};
};

// Problems go to standard error, and the games with errors to the rejects file.
Totals run_job(const ReadingOptions& options, const Job& job);

// Whether two paths name one regular file, or would once it exists.
bool is_same_file(const std::string& a, const std::string& b);

}  // namespace luft::app
