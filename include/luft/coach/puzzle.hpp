/// Puzzles: what they are, their themes, and making them of a game's mistakes.
#pragma once

#include <cstdint>
#include <luft/coach/review.hpp>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace luft {

/// What is known of a puzzle beside its moves. Any of it may be missing.
struct PuzzleDetails {
  std::string id{};
  /// How hard it is, as a player's rating.
  std::optional<int> rating{};
  /// The game that it is from: an address, or the players' names.
  std::string source{};
  /// The themes that its file gives it.
  std::vector<std::string> themes{};
};

/// A move of the opponent's, and the line that the solver has to find after it.
class Puzzle {
 public:
  /// `moves` are played from `start`, and the first is the opponent's. Fails if one is illegal, or
  /// there is no second.
  static Result<Puzzle> create(const Position& start, std::vector<Move> moves,
                               PuzzleDetails details = {});

  /// The board before the opponent's move.
  [[nodiscard]] const Position& start_position() const noexcept { return start_; }
  /// The move that sets the puzzle.
  [[nodiscard]] Move opponents_move() const noexcept { return opponents_move_; }
  /// The board to solve.
  [[nodiscard]] const Position& position() const noexcept { return position_; }
  /// The solver's moves with the replies between them.
  [[nodiscard]] const std::vector<Move>& solution() const& noexcept { return solution_; }
  [[nodiscard]] std::vector<Move> solution() && { return solution_; }
  /// The board after so many plies of the solution, or at its end if it is shorter.
  [[nodiscard]] Position position_after(std::size_t plies) const noexcept;
  /// Whether `move` is right after so many plies of the solution: its next move, or any checkmate.
  [[nodiscard]] bool accepts(std::size_t plies, Move move) const noexcept;

  /// Its name, rating and source, which you may change.
  [[nodiscard]] const PuzzleDetails& details() const noexcept { return details_; }
  [[nodiscard]] PuzzleDetails& details() noexcept { return details_; }

  /// The themes that its file gives it. If there are none, those that `find_themes()` finds.
  [[nodiscard]] std::vector<std::string> themes() const;
  /// Works out its tactics, length and phase from the moves. They have Lichess's names, such as
  /// "hangingPiece" and "mateIn2", and are in alphabetical order.
  [[nodiscard]] std::vector<std::string> find_themes() const;

 private:
  Puzzle(const Position& start, Move opponents_move, const Position& position)
      : start_(start), opponents_move_(opponents_move), position_(position) {}

  Position start_;
  Move opponents_move_;
  Position position_;
  std::vector<Move> solution_;
  PuzzleDetails details_;
};

template <>
struct detail::Expiring<Puzzle> : Puzzle {
  [[nodiscard]] std::vector<Move> solution() const { return Puzzle::solution(); }
};

/// The puzzle as a game from the board to solve, with its details and themes as tags.
[[nodiscard]] PgnGame to_pgn_game(const Puzzle& puzzle);

/// How to make puzzles.
struct PuzzleOptions {
  /// Only from this side's mistakes.
  std::optional<Color> side{};
  /// How many nodes the analyser searches to prove each move of a solution.
  std::uint64_t nodes = 600'000;
  /// Ends the work from any thread. The puzzles that were proved before then are returned.
  StopToken stop{};
};

/// At most one puzzle for each mistake or blunder: what should have been played, or failing that,
/// how the move is punished. Every move of a solution is clearly better than any other, and none
/// leaves the solver worse. A recapture with no tactic to it is a puzzle only if it was missed in
/// the game. Fails as the analyser does.
Result<std::vector<Puzzle>> make_puzzles(const Review& review, Analyser& analyser,
                                         const PuzzleOptions& options = {});

}  // namespace luft
