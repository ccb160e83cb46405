#pragma once

#include <filesystem>
#include <luft/coach/puzzle.hpp>
#include <map>
#include <memory>
#include <mutex>

#include "server/file_stamp.hpp"

namespace luft::app {

inline constexpr std::size_t most_puzzles_in_set = 20'000;

struct SetPuzzle {
  explicit SetPuzzle(Puzzle given);

  Puzzle puzzle;
  std::string id;  // the same in every set
  std::vector<std::string> themes;
};

struct PuzzleSet {
  std::vector<SetPuzzle> puzzles;
  std::size_t bad_lines = 0;
  std::string first_error;
  bool is_cut_short = false;  // at `most_puzzles_in_set`
};

// Lichess's CSV, plain or packed. Throws an ApiError if it cannot be unpacked, or holds no puzzle.
PuzzleSet read_puzzle_set(std::string bytes, const std::string& name);

// A folder with a CSV file for each set. Whatever cannot be done throws an ApiError.
class PuzzleSets {
 public:
  explicit PuzzleSets(std::filesystem::path folder) : folder_(std::move(folder)) {}

  [[nodiscard]] std::vector<std::string> names() const;
  std::shared_ptr<const PuzzleSet> open(const std::string& name);
  // Makes the set if need be. Returns how many of them were new to it.
  std::size_t add(const std::string& name, const std::vector<SetPuzzle>& puzzles);
  // Moves its file to the folder "deleted".
  void discard(const std::string& name);

 private:
  [[nodiscard]] std::filesystem::path file_of(const std::string& name) const;

  std::filesystem::path folder_;
  std::mutex mutex_;
  std::map<std::string, std::pair<FileStamp, std::shared_ptr<const PuzzleSet>>> read_;
};

}  // namespace luft::app
