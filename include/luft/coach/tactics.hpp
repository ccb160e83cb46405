/// The tactics in a line of play, with the pieces and squares that make them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <luft/core/position.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace luft {
namespace detail {
struct TacticMaker;
}

/// A kind of tactic. docs/programmers/tactics.md defines each. Later releases may add more.
enum class Theme : std::uint8_t {
  hanging_piece,
  fork,
  skewer,
  discovered_attack,
  double_check,
  pin,
  trapped_piece,
  capturing_defender,
  deflection,
  promotion,
  mate,
  back_rank_mate,
  smothered_mate,
  anastasia_mate,
  arabian_mate,
  boden_mate,
  hook_mate,
};

/// The theme's name in puzzle files and JSON, which is the one that Lichess uses: "hangingPiece".
[[nodiscard]] std::string_view to_string(Theme theme) noexcept;

/// A theme's name for people to read: "mate in 2" for "mateIn2". It takes any of Lichess's names.
[[nodiscard]] std::string theme_in_words(std::string_view name);

/// Writes `to_string(theme)`.
std::ostream& operator<<(std::ostream& out, Theme theme);

/// One tactic of a line. Its squares are those of `position()`.
class Tactic {
 public:
  [[nodiscard]] Theme theme() const noexcept { return theme_; }
  /// The move of the line that makes it, counted from 1.
  [[nodiscard]] std::size_t ply() const noexcept { return ply_; }
  /// The board on which it is to be seen: before that move if it is the capture of a hanging piece
  /// or of a defender, and otherwise after it.
  [[nodiscard]] const Position& position() const noexcept { return position_; }

  /// The pieces that do it: the one that forks or pins, the one that is uncovered, those that
  /// check.
  [[nodiscard]] SquareSet attackers() const noexcept { return attackers_; }
  /// The pieces that it is done to: those forked, the one pinned, the defender, the mated king.
  [[nodiscard]] SquareSet targets() const noexcept { return targets_; }
  /// The piece behind a pin or a skewer, or the square that a defender guarded. Empty for the rest.
  [[nodiscard]] std::optional<Square> behind() const noexcept { return behind_; }

 private:
  friend struct detail::TacticMaker;
  Tactic() = default;

  Theme theme_{};
  std::size_t ply_ = 0;
  Position position_;
  SquareSet attackers_;
  SquareSet targets_;
  std::optional<Square> behind_;
};

/// The tactics of the side to move in `line`, in the order of play. It searches nothing, and takes
/// the line for best play. Fails if one of the moves is illegal.
Result<std::vector<Tactic>> find_tactics(const Position& position, std::span<const Move> line);

/// The same for the `line` that answers `move`. Knowing that move, it does not take a recapture for
/// the win of a hanging piece.
Result<std::vector<Tactic>> find_tactics(const Position& position, Move move,
                                         std::span<const Move> line);

}  // namespace luft
