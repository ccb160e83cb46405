// Finds the mistakes of a game that have one clear answer, and the line that proves it.
#include <algorithm>
#include <luft/coach/puzzle.hpp>
#include <luft/coach/tactics.hpp>

#include "coach/expected_loss.hpp"

namespace luft {
namespace {

constexpr std::size_t longest_solution = 7;

// A solver who finds the second best move must be able to agree that it is wrong.
bool is_clearly_best(Score best, Score second) {
  if (best.mate() == 1) return second.mate() != 1;
  if (best.mate() > 0) return second < Score::from_centipawns(500);
  return best > Score::from_centipawns(-60) && detail::loss_between(best, second) >= 0.35;
}

// The only good line, for as long as there is just one. Empty if even the first move has a rival.
Result<std::vector<Move>> only_line(const Position& start, Analyser& analyser,
                                    const PuzzleOptions& options) {
  std::vector<Move> played;
  std::vector<Move> solution;
  while (played.size() < longest_solution) {
    const Result<Analysis> found =
        analyser.search(start, played, {.nodes = options.nodes, .lines = 2, .stop = options.stop});
    if (options.stop.stop_requested()) return std::vector<Move>{};
    if (!found) return found.error();
    const std::vector<Line>& lines = found->lines();
    if (lines.size() < 2 || !is_clearly_best(lines[0].score(), lines[1].score())) break;
    const std::vector<Move>& best = lines[0].moves();
    played.push_back(best[0]);
    solution = played;
    if (best.size() < 2) break;
    played.push_back(best[1]);
  }
  return solution;
}

// The puzzle that `lead_in` sets, if it has one answer and that is not `wrong`.
Result<std::optional<Puzzle>> puzzle_after(const ReviewedMove& lead_in, std::optional<Move> wrong,
                                           Analyser& analyser, const PuzzleOptions& options) {
  Position position = lead_in.position_before();
  position.play_unchecked(lead_in.move());
  Result<std::vector<Move>> moves = only_line(position, analyser, options);
  if (!moves) return moves.error();
  if (moves->empty() || moves->front() == wrong) return std::optional<Puzzle>{};
  moves->insert(moves->begin(), lead_in.move());
  return std::optional{Puzzle::create(lead_in.position_before(), *std::move(moves)).value()};
}

// Whether the answer takes back where the opponent has just captured, and has no tactic to it.
bool is_plain_recapture(const Puzzle& puzzle) {
  const Move capture = puzzle.opponents_move();
  if (!puzzle.start_position().captured_by(capture) ||
      puzzle.solution().front().to() != capture.to())
    return false;
  const std::vector<Tactic> tactics =
      find_tactics(puzzle.start_position(), capture, puzzle.solution()).value();
  return std::all_of(tactics.begin(), tactics.end(),
                     [](const Tactic& tactic) { return tactic.theme() == Theme::hanging_piece; });
}

// Whether the game went on from the move at `index` with another move than the puzzle's answer.
bool was_missed(const Puzzle& puzzle, const std::vector<ReviewedMove>& moves, std::size_t index) {
  return index + 1 < moves.size() && moves[index + 1].ply() == moves[index].ply() + 1 &&
         !puzzle.accepts(0, moves[index + 1].move());
}

}  // namespace

Result<std::vector<Puzzle>> make_puzzles(const Review& review, Analyser& analyser,
                                         const PuzzleOptions& options) {
  const std::vector<ReviewedMove>& moves = review.moves();
  std::vector<Puzzle> puzzles;
  std::size_t last_tried = 0;  // the ply of a lead-in, since two mistakes in a row share one
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const ReviewedMove& mistake = moves[index];
    if (mistake.judgement() < Judgement::mistake ||
        (options.side && mistake.position_before().turn() != *options.side)) {
      continue;
    }
    Result<std::optional<Puzzle>> puzzle = std::optional<Puzzle>{};
    const ReviewedMove* previous = index > 0 ? &moves[index - 1] : nullptr;
    if (previous && previous->ply() + 1 == mistake.ply() && previous->ply() != last_tried) {
      puzzle = puzzle_after(*previous, mistake.move(), analyser, options);
    }
    if (puzzle && !*puzzle) {
      puzzle = puzzle_after(mistake, std::nullopt, analyser, options);
      last_tried = mistake.ply();
      if (puzzle && *puzzle && is_plain_recapture(**puzzle) && !was_missed(**puzzle, moves, index))
        continue;
    }
    if (!puzzle) return puzzle.error();
    if (*puzzle) puzzles.push_back(**puzzle);
  }
  return puzzles;
}

}  // namespace luft
