#pragma once

#include <map>

#include "server/puzzle_sets.hpp"
#include "server/streams.hpp"

namespace luft::app {

// Reviews one player's latest games in a folder, and makes puzzles of their mistakes.
class PlayerReporter {
 public:
  // `sets` must outlive it.
  PlayerReporter(std::filesystem::path folder, std::shared_ptr<const Computer> computer,
                 PuzzleSets& sets)
      : folder_(std::move(folder)), computer_(std::move(computer)), sets_(sets) {}

  // With no name, the player is whoever played the computer. It emits its progress, and then the
  // report.
  void report(const std::string& player, std::size_t most_games, const std::stop_token& stop,
              const Emit& emit);

 private:
  struct Study {
    Review review;
    std::vector<Puzzle> puzzles;
  };

  // Null if it was stopped.
  std::shared_ptr<const Study> study(const PgnGame& record, Color side,
                                     const std::stop_token& stop);

  std::filesystem::path folder_;
  std::shared_ptr<const Computer> computer_;
  PuzzleSets& sets_;
  std::mutex mutex_;
  // By the side, the start and the moves, so that one more game costs only its own review.
  std::map<std::string, std::shared_ptr<const Study>> studies_;
};

}  // namespace luft::app
