#pragma once

#include <functional>
#include <luft/coach/puzzle.hpp>
#include <luft/coach/review.hpp>

#include "cli/engine_option.hpp"
#include "cli/pgn/reading.hpp"
#include "common/coaching.hpp"

// How `luft review` and `luft puzzles make` both go through their games.
namespace luft::app {

struct ReviewingOptions {
  ReadingOptions reading{};
  EngineOption engine{};
  std::optional<std::string> player{};
  std::uint64_t nodes = ReviewOptions{}.nodes;
  std::string output = "-";
  bool makes_puzzles = false;

  void add_to(Command command);
};

struct ReviewedGame {
  PgnGame record;
  std::optional<Color> player;  // the side that --player had
  std::optional<Review> review{};
  std::vector<Puzzle> puzzles{};
};

// Reviews on all threads, and delivers each game with its review on this one, in order. A game that
// cannot be reviewed is reported, and makes the status `bad_input`.
ExitStatus review_games(const ReviewingOptions& options,
                        const std::function<void(ReviewedGame&)>& deliver);

}  // namespace luft::app
