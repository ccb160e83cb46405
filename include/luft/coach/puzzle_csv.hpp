/// Puzzles in the CSV of Lichess's puzzle database.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <luft/coach/puzzle.hpp>
#include <memory>
#include <optional>
#include <string>

namespace luft {

/// Reads such a file, in any encoding and with any line ends that `PgnReader` takes. A line at the
/// top names the columns, of which FEN and Moves are needed; without it they are in Lichess's
/// order. Commas or semicolons may part them. A puzzle has one line, of at most 64 KiB.
class PuzzleReader {
 public:
  /// Reads from `in`, which must outlive the reader. Open a file with `std::ios::binary`.
  explicit PuzzleReader(std::istream& in);
  /// A reader that has been moved from has no more puzzles.
  PuzzleReader(PuzzleReader&& other) noexcept;
  PuzzleReader& operator=(PuzzleReader&& other) noexcept;
  ~PuzzleReader();

  /// The next puzzle or the reason why its line is none, and nothing at the end. Reading goes on
  /// after a bad line. Input that is no such file, or a stream that fails, ends it with an
  /// `unreadable_input` error.
  [[nodiscard]] std::optional<Result<Puzzle>> next();
  /// The line that `next()` last read, counted from 1.
  [[nodiscard]] std::uint64_t line() const noexcept;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The first line of such a file, and a puzzle's. Each has its line end. A cell that a spreadsheet
/// would take for a formula gets an apostrophe before it.
[[nodiscard]] std::string puzzle_csv_header();
[[nodiscard]] std::string to_csv(const Puzzle& puzzle);

}  // namespace luft
