/// Puzzles on paper.
#pragma once

#include <luft/notation/svg.hpp>
#include <span>
#include <string>
#include <vector>

namespace luft {

/// One diagram of a worksheet.
struct Exercise {
  /// The board to solve.
  Position position;
  /// The answer, with the replies between the solver's moves.
  std::vector<Move> solution;
  /// Plain text to print with the answer, such as the game that it is from.
  std::string source{};
  /// To print with the answer, by the names of `Puzzle::themes()`.
  std::vector<std::string> themes{};
};

/// How to lay out a worksheet.
struct WorksheetOptions {
  /// Plain text for the top of each page.
  std::string title = "Puzzles";
  /// What the pieces look like. Their credit is printed with the answers.
  SvgPieces pieces = {};
};

/// Pages of A4, each an SVG document. One has six diagrams, seen from the side to move, with lines
/// for a name, the date and each answer. The next has the answers and their themes, so that these
/// are overleaf. Fails if a solution has an illegal move.
Result<std::vector<std::string>> worksheet_pages(std::span<const Exercise> exercises,
                                                 const WorksheetOptions& options = {});

}  // namespace luft
