#pragma once

#include <luft/core/position.hpp>
#include <optional>
#include <span>
#include <vector>

namespace luft::detail {

// What a player has before them: the position, and what has just happened.
class Situation {
 public:
  // `positions` has the one before each of `moves`, and then the present one.
  Situation(std::span<const Position> positions, std::span<const Move> moves) noexcept
      : positions_(positions), moves_(moves) {}

  [[nodiscard]] const Position& position() const noexcept { return positions_.back(); }
  // Null or nothing if the game is not known so far back. One ply ago is the opponent's move.
  [[nodiscard]] const Position* earlier(std::size_t plies) const noexcept {
    return plies < positions_.size() ? &positions_[positions_.size() - 1 - plies] : nullptr;
  }
  [[nodiscard]] std::optional<Move> move_played(std::size_t plies_ago) const noexcept {
    if (plies_ago > moves_.size()) return std::nullopt;
    return moves_[moves_.size() - plies_ago];
  }

 private:
  std::span<const Position> positions_;
  std::span<const Move> moves_;
};

// The start, and the position after each of `moves`, which must be legal.
inline std::vector<Position> positions_of(const Position& start, std::span<const Move> moves) {
  std::vector<Position> positions{start};
  for (const Move move : moves) {
    positions.push_back(positions.back());
    positions.back().play_unchecked(move);
  }
  return positions;
}

}  // namespace luft::detail
