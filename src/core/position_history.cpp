#include <luft/core/history.hpp>

#include "core/draw_rules.hpp"

namespace luft {

Result<void> PositionHistory::play(Move move) {
  if (!position().is_legal(move)) return Position{position()}.play(move);
  play_unchecked(move);
  return {};
}

void PositionHistory::play_unchecked(Move move) {
  moves_.push_back(move);
  positions_.push_back(position());
  positions_.back().play_unchecked(move);
}

Result<void> PositionHistory::undo() {
  if (moves_.empty()) return Error{ErrorCode::nothing_to_undo, "There is no move to take back."};
  undo_unchecked();
  return {};
}

void PositionHistory::undo_unchecked() noexcept {
  moves_.pop_back();
  positions_.pop_back();
}

int PositionHistory::occurrences() const noexcept {
  int times = 1;
  detail::for_each_repetition(
      position(), moves_.size(),
      [&](std::size_t ply) -> const Position& { return positions_[ply]; },
      [&](std::size_t /*ply*/) { ++times; });
  return times;
}

bool PositionHistory::can_claim_draw() const noexcept {
  const bool is_due = position().halfmove_clock() >= detail::quiet_plies_to_claim ||
                      static_cast<std::size_t>(occurrences()) >= detail::occurrences_to_claim;
  return is_due && position().count_legal_moves() > 0;
}

}  // namespace luft
