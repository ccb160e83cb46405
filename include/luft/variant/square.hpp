#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <luft/core/square.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace luft::variants {

using luft::Direction;

/// The limits on the size of a board. Later releases may widen them.
inline constexpr int min_width = 4;
inline constexpr int min_height = 4;
inline constexpr int max_width = 12;
inline constexpr int max_height = 10;

/// A square from a1 to l10. It knows no board: `Board::squares()` tells which ones a board has.
class Square {
 public:
  /// The square on a file and a rank, both counted from 0. Empty if no board has it.
  [[nodiscard]] static constexpr std::optional<Square> at(int file, int rank) noexcept {
    if (file < 0 || file >= max_width || rank < 0 || rank >= max_height) return std::nullopt;
    return from_index_unchecked(rank * max_width + file);
  }

  /// The square with a name such as "e4" or "J10". Empty for any other text.
  [[nodiscard]] static constexpr std::optional<Square> from_name(std::string_view name) noexcept {
    if (name.size() < 2) return std::nullopt;
    const int file = name[0] - (name[0] >= 'a' ? 'a' : 'A');
    if (name.substr(1) == "10") return at(file, 9);
    return name.size() == 2 && name[1] <= '9' ? at(file, name[1] - '1') : std::nullopt;
  }

  /// The square that has this `index()`. There must be one.
  [[nodiscard]] static constexpr Square from_index_unchecked(int index) noexcept {
    return Square{static_cast<std::uint8_t>(index)};
  }

  /// A number below `max_width * max_height`, for tables of your own. It is the same on every
  /// board, but may change between releases, so do not store it.
  [[nodiscard]] constexpr int index() const noexcept { return index_; }
  /// The column and the row, counted from 0.
  [[nodiscard]] constexpr int file() const noexcept { return index_ % max_width; }
  [[nodiscard]] constexpr int rank() const noexcept { return index_ / max_width; }
  /// Whether the square is light. a1 is dark.
  [[nodiscard]] constexpr bool is_light() const noexcept { return (file() + rank()) % 2 == 1; }

  /// The square one step away. Empty if no board has it.
  [[nodiscard]] constexpr std::optional<Square> step(Direction direction) const noexcept {
    if (direction.files() > max_width || direction.ranks() > max_height) return std::nullopt;
    return at(file() + direction.files(), rank() + direction.ranks());
  }
  /// How many moves a king needs to reach `other` on an empty board.
  [[nodiscard]] constexpr int distance(Square other) const noexcept {
    const int files = gap(file(), other.file());
    const int ranks = gap(rank(), other.rank());
    return files > ranks ? files : ranks;
  }

  /// Squares are ordered by `index()`.
  friend constexpr std::strong_ordering operator<=>(Square, Square) noexcept = default;

 private:
  constexpr explicit Square(std::uint8_t index) noexcept : index_(index) {}
  static constexpr int gap(int a, int b) noexcept { return a > b ? a - b : b - a; }

  std::uint8_t index_;
};

/// The square's name, such as "e4".
[[nodiscard]] std::string to_string(Square square);

/// Writes `to_string(square)`.
std::ostream& operator<<(std::ostream& out, Square square);

inline namespace literals {

/// `"j10"_sq`. A name that is no square does not compile.
consteval Square operator""_sq(const char* name, std::size_t length) {
  return Square::from_name({name, length}).value();
}

}  // namespace literals
}  // namespace luft::variants

template <>
struct std::hash<luft::variants::Square> {
  std::size_t operator()(luft::variants::Square square) const noexcept {
    return std::hash<int>{}(square.index());
  }
};
