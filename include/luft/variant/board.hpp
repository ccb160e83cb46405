#pragma once

#include <luft/variant/detail/state.hpp>
#include <luft/variant/variant.hpp>
#include <optional>

namespace luft::variants {

/// A variant's squares, the pieces on them, and the pockets. It has no turn, and may hold anything.
/// To play on it, make a `Position`. Kinds of piece are named by their letters, in either case.
class Board {
 public:
  /// A board with no pieces.
  [[nodiscard]] static Board empty(const Variant& variant) noexcept { return Board{variant}; }

  /// The variant that the board belongs to.
  [[nodiscard]] const Variant& variant() const noexcept { return variant_; }
  /// The number of files and of ranks.
  [[nodiscard]] int width() const noexcept;
  [[nodiscard]] int height() const noexcept;
  /// All of its squares.
  [[nodiscard]] SquareSet squares() const noexcept;

  /// What stands on a square.
  [[nodiscard]] std::optional<ColoredPiece> get_piece(Square square) const noexcept;
  [[nodiscard]] std::optional<ColoredPiece> operator[](Square square) const noexcept {
    return get_piece(square);
  }
  /// The squares of all pieces, or of those of a colour, a kind, or both.
  [[nodiscard]] SquareSet pieces() const noexcept {
    return pieces(Color::white) | pieces(Color::black);
  }
  [[nodiscard]] SquareSet pieces(Color color) const noexcept { return placement_.colors[color]; }
  [[nodiscard]] SquareSet pieces(char letter) const noexcept;
  [[nodiscard]] SquareSet pieces(Color color, char letter) const noexcept {
    return pieces(color) & pieces(letter);
  }
  /// Where the royal piece of `color` stands, if it has one.
  [[nodiscard]] std::optional<Square> king(Color color) const noexcept;
  /// How many pieces of a kind `color` has in its pocket.
  [[nodiscard]] int pocket(Color color, char letter) const noexcept;
  /// The pieces that were pawns. Only a variant with drops keeps track of them.
  [[nodiscard]] SquareSet promoted_pieces() const noexcept { return placement_.promoted; }

  /// Puts a piece on `square`, in place of whatever was there. Refuses a square or a kind that the
  /// variant lacks, and a second king of a colour.
  Result<void> set_piece(Square square, ColoredPiece piece);
  /// The same, but it also refuses a square that is occupied.
  Result<void> place_piece(Square square, ColoredPiece piece);
  /// Sets how many pieces of a kind `color` has in its pocket. Refuses a king, a variant without
  /// drops, and more than 120 pieces in both pockets.
  Result<void> set_pocket(Color color, char letter, int count);
  /// Takes away whatever stands on those squares.
  void remove(Square square) noexcept;
  void remove(SquareSet squares) noexcept;

  /// The squares that the piece on `square` attacks or defends. Empty if there is no piece.
  [[nodiscard]] SquareSet attacks_from(Square square) const;
  /// The pieces of `color` that attack `square`, pinned or not.
  [[nodiscard]] SquareSet attackers(Square square, Color color) const;
  /// The pieces that give check to the king of `color`, and whether there are any.
  [[nodiscard]] SquareSet checkers(Color color) const;
  [[nodiscard]] bool is_check(Color color) const { return !checkers(color).empty(); }

  /// Whether the two are of one variant, and have the same pieces and pockets.
  friend bool operator==(const Board&, const Board&) = default;

 private:
  friend struct detail::Access;
  explicit Board(const Variant& variant) noexcept : variant_(variant) {}

  detail::Placement placement_;
  Variant variant_;
};

}  // namespace luft::variants
