#pragma once

#include <luft/core/position.hpp>
#include <vector>

namespace luft {

/// A line of play: enough to take moves back and to see repetitions, and much lighter than a
/// `Game`. Nothing ends it, so it may go on past a draw.
class PositionHistory {
 public:
  /// A line that starts at `start`, with no moves.
  explicit PositionHistory(const Position& start = {}) : positions_{start} {}

  /// The position as it stands, and as it was at the start. Each is valid until the next change.
  [[nodiscard]] const Position& position() const noexcept { return positions_.back(); }
  [[nodiscard]] const Position& start_position() const noexcept { return positions_.front(); }
  /// The moves played, earliest first.
  [[nodiscard]] const std::vector<Move>& moves() const& noexcept { return moves_; }
  [[nodiscard]] std::vector<Move> moves() && { return moves_; }

  /// Plays `move`, or says why it is illegal.
  Result<void> play(Move move);
  /// Plays `move`, which must be legal.
  void play_unchecked(Move move);
  /// Takes the last move back, or fails with `nothing_to_undo`.
  Result<void> undo();
  /// Takes the last move back. There must be one.
  void undo_unchecked() noexcept;

  /// How many times the position has stood on the board, counting this one. A search usually scores
  /// 2 as a draw. By the Laws, 3 may be claimed and 5 ends the game.
  [[nodiscard]] int occurrences() const noexcept;
  /// Whether the player to move could claim a draw as the position stands, by repetition or by the
  /// fifty-move rule.
  [[nodiscard]] bool can_claim_draw() const noexcept;

 private:
  std::vector<Position> positions_;
  std::vector<Move> moves_;
};

}  // namespace luft
