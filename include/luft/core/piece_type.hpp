#pragma once

#include <cstdint>
#include <iosfwd>
#include <luft/core/color.hpp>
#include <optional>
#include <string_view>

namespace luft {

/// The six kinds of piece.
enum class PieceType : std::uint8_t { pawn, knight, bishop, rook, queen, king };

/// "pawn", "knight" and so on; "unknown" for a value outside the enumeration.
[[nodiscard]] std::string_view to_string(PieceType type) noexcept;

/// Writes `to_string(type)`.
std::ostream& operator<<(std::ostream& out, PieceType type);

/// A colour and a type, with no identity: what a diagram shows on a square.
class ColoredPiece {
 public:
  /// `type` must be one of the six enumerators.
  constexpr ColoredPiece(Color color, PieceType type) noexcept : color_(color), type_(type) {}

  /// The piece for a FEN letter: upper case is White. Empty for any other character.
  [[nodiscard]] static std::optional<ColoredPiece> from_letter(char letter) noexcept;

  /// Whose piece it is.
  [[nodiscard]] constexpr Color color() const noexcept { return color_; }
  /// What kind of piece it is.
  [[nodiscard]] constexpr PieceType type() const noexcept { return type_; }
  /// The FEN letter: 'N' for a white knight, 'n' for a black one.
  [[nodiscard]] char letter() const noexcept;
  /// The figurine in UTF-8: "♘" for a white knight, "♞" for a black one.
  [[nodiscard]] std::string_view symbol() const noexcept;

  friend constexpr bool operator==(ColoredPiece, ColoredPiece) noexcept = default;

 private:
  Color color_;
  PieceType type_;
};

/// Writes "white knight".
std::ostream& operator<<(std::ostream& out, ColoredPiece piece);

}  // namespace luft
