#pragma once

#include <array>
#include <string>

#include "coach/played_line.hpp"

namespace luft::detail {

// The material that has changed hands over the start of a line, for one side. An even trade of
// like pieces is left out.
class Winnings {
 public:
  Winnings() = default;
  Winnings(const Position& before, const Position& after, Color side);

  // In pawns. It is negative for a loss.
  [[nodiscard]] int worth() const noexcept;
  // Whether it is one piece of that type, for nothing.
  [[nodiscard]] bool is_just(PieceType type) const noexcept;
  // Whether a piece of that type is among those won, and was not merely traded.
  [[nodiscard]] bool includes(PieceType type) const noexcept;
  // The same, but a knight will do for a bishop, and a bishop for a knight.
  [[nodiscard]] bool includes_the_like_of(PieceType type) const noexcept;
  // "a rook and a pawn for a knight"
  [[nodiscard]] std::string in_words() const;

 private:
  std::array<int, 5> by_type_{};
};

// What a line wins, and how many of its plies it takes to show that.
struct Gain {
  Winnings winnings;
  std::size_t plies = 0;
};

// What the side that starts `line` has won since `origin`, once the captures have died down. Far
// along a line a search is least sure, so this is the first gain that lasts. It is nothing if there
// is none, or if the line stops in the middle of an exchange.
Gain lasting_gain(const Position& origin, std::span<const Step> line);

// What that side is up since `origin` at the first calm, be it more or less than nothing.
int balance_at_first_calm(const Position& origin, std::span<const Step> line);

}  // namespace luft::detail
