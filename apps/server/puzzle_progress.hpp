#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <span>

#include "server/puzzle_sets.hpp"

namespace luft::app {

// How the user has done at puzzles, and so which one comes next. A puzzle that was failed comes
// back after two minutes, then after a day and after a week, for as long as it is solved at the
// first try.
class PuzzleProgress {
 public:
  using Time = std::chrono::sys_seconds;

  // A missing file is no progress. Throws an ApiError for one that cannot be read, which so stays.
  static PuzzleProgress read(const std::filesystem::path& file);
  // Reads the file, records, and replaces it, under its lock.
  static void record_in(const std::filesystem::path& file, const SetPuzzle& puzzle, bool is_solved,
                        Time now);

  void record(const SetPuzzle& puzzle, bool is_solved, Time now);

  // First one that is due again, then the new one nearest to the user's rating, and then any that
  // has not been solved since it was failed. Null if there is none.
  [[nodiscard]] const SetPuzzle* next_of(std::span<const SetPuzzle* const> puzzles, Time now) const;

  [[nodiscard]] int rating() const { return rating_; }
  [[nodiscard]] bool has_seen(const SetPuzzle& puzzle) const { return cards_.contains(puzzle.id); }
  [[nodiscard]] bool has_solved(const SetPuzzle& puzzle) const;
  [[nodiscard]] bool is_to_repeat(const SetPuzzle& puzzle, Time now) const;

 private:
  struct Card {
    int streak = 0;  // of solutions since the last failure
    std::optional<Time> due;
  };

  int rating_ = 1000;
  std::map<std::string, Card> cards_;
};

}  // namespace luft::app
