#pragma once

#include <iosfwd>
#include <luft/core/color.hpp>

namespace luft {

/// Whoever has the pieces of one colour.
class Player {
 public:
  /// The player of that colour.
  constexpr explicit Player(Color color) noexcept : color_(color) {}

  /// Whose pieces the player has.
  [[nodiscard]] constexpr Color color() const noexcept { return color_; }
  /// The other player.
  [[nodiscard]] constexpr Player opponent() const noexcept { return Player{opposite(color_)}; }

  friend constexpr bool operator==(Player, Player) noexcept = default;

 private:
  Color color_;
};

/// Writes "White" or "Black".
std::ostream& operator<<(std::ostream& out, Player player);

}  // namespace luft
