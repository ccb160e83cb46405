#include <algorithm>
#include <luft/coach/puzzle.hpp>
#include <luft/coach/report.hpp>
#include <set>

#include "coach/phrases.hpp"
#include "core/text.hpp"

namespace luft {

using namespace detail;

Result<Puzzle> Puzzle::create(const Position& start, std::vector<Move> moves,
                              PuzzleDetails details) {
  const Result<std::vector<Step>> steps = play_line(start, moves);
  if (!steps) return steps.error();
  if (moves.size() < 2) {
    return Error{ErrorCode::invalid_argument,
                 "A puzzle needs the opponent's move, and at least one of the solver's."};
  }
  Puzzle puzzle{start, moves.front(), steps->front().after};
  moves.erase(moves.begin());
  puzzle.solution_ = std::move(moves);
  puzzle.details_ = std::move(details);
  return puzzle;
}

Position Puzzle::position_after(std::size_t plies) const noexcept {
  Position position = position_;
  for (std::size_t ply = 0; ply < std::min(plies, solution_.size()); ++ply)
    position.play_unchecked(solution_[ply]);
  return position;
}

bool Puzzle::accepts(std::size_t plies, Move move) const noexcept {
  if (plies >= solution_.size()) return false;
  Position position = position_after(plies);
  if (!position.is_legal(move)) return false;
  position.play_unchecked(move);
  return move == solution_[plies] || position.is_checkmate();
}

std::vector<std::string> Puzzle::find_themes() const {
  constexpr std::array lengths{"oneMove", "short", "long", "veryLong"};
  const std::size_t moves = (solution_.size() + 1) / 2;
  std::set<std::string> names{lengths[std::min(moves, lengths.size()) - 1],
                              std::string{to_string(phase_of(position_))}};
  const std::vector<Tactic> tactics = find_tactics(start_, opponents_move_, solution_).value();
  for (const Tactic& tactic : tactics) {
    names.emplace(to_string(tactic.theme()));
    // Lichess's last name stands for five moves or more.
    if (tactic.theme() == Theme::mate) {
      names.insert(concat("mateIn", std::min<std::size_t>(moves, 5)));
    }
  }
  return {names.begin(), names.end()};
}

std::vector<std::string> Puzzle::themes() const {
  return details_.themes.empty() ? find_themes() : details_.themes;
}

PgnGame to_pgn_game(const Puzzle& puzzle) {
  PgnGame game{puzzle.position()};
  const PuzzleDetails& details = puzzle.details();
  const auto set = [&](std::string_view tag, const std::string& value) {
    if (!value.empty()) game.set_tag(tag, value).value();
  };
  set("Event", concat(side_name(puzzle.position().turn()), " to move"));
  set("PuzzleId", details.id);
  set("PuzzleRating", details.rating ? std::to_string(*details.rating) : "");
  set("PuzzleSource", details.source);
  set("PuzzleThemes", joined(puzzle.themes(), " "));
  PgnNode* node = &game.root();
  for (const Move move : puzzle.solution()) node = node->add(move).value();
  return game;
}

}  // namespace luft
