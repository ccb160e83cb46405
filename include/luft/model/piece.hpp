#pragma once

#include <iosfwd>
#include <luft/core/move.hpp>
#include <luft/core/result.hpp>
#include <luft/core/square_set.hpp>
#include <luft/model/player.hpp>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace luft {

class Board;
class Piece;

/// A handle to a piece. It stays valid after the piece is captured and after its board is gone.
using PieceRef = std::shared_ptr<const Piece>;

/// Squares in one list for each direction, nearest first. No list is empty.
using Rays = std::vector<std::vector<Square>>;

/// A chess piece with an identity. Each of the six subclasses says how it moves; this class adds
/// what they share: no piece captures its own side, or leaves its king attacked.
///
/// A piece knows no board, so methods that need one take it. Only a `Board` changes its pieces. A
/// piece that is dead, or is not on the board given, has no moves.
class Piece {
 public:
  virtual ~Piece() = default;
  Piece& operator=(const Piece&) = delete;

  /// Whose piece it is, as a colour and as a player.
  [[nodiscard]] Color color() const noexcept { return tile_.color(); }
  [[nodiscard]] Player owner() const noexcept { return Player{color()}; }
  /// What kind of piece it is, as an enumerator and as a word such as "knight".
  [[nodiscard]] PieceType type() const noexcept { return tile_.type(); }
  [[nodiscard]] std::string_view name() const noexcept { return to_string(type()); }
  /// Its colour and type together: what a diagram shows.
  [[nodiscard]] ColoredPiece tile() const noexcept { return tile_; }
  /// Its figurine, such as "♘".
  [[nodiscard]] std::string_view symbol() const noexcept { return tile_.symbol(); }

  /// Where it stands, or where it stood last. File and rank count from 0.
  [[nodiscard]] Square position() const noexcept { return position_; }
  [[nodiscard]] int file() const noexcept { return position_.file(); }
  [[nodiscard]] int rank() const noexcept { return position_.rank(); }
  /// False once it is captured, promoted or removed, or its board is destroyed.
  [[nodiscard]] bool is_alive() const noexcept { return is_alive_; }
  /// Whether it has moved since it was put on its board.
  [[nodiscard]] bool has_moved() const noexcept { return has_moved_; }

  /// The directions in which this piece moves or captures.
  [[nodiscard]] virtual std::vector<Direction> movements() const = 0;
  /// The squares that those directions lead to from here, if nothing is in the way.
  [[nodiscard]] Rays degrees_of_movement() const;

  /// Where it may legally go. Castling is the king's move by two squares, or in Chess960 onto its
  /// rook.
  [[nodiscard]] SquareSet possible_moves(const Board& board) const noexcept;
  /// Moves it as `Board::move_piece()` does, or says why it cannot go there.
  Result<Move> move(Square to, Board& board) const;
  /// Takes it off the board and adds it to the captured pieces. This is an edit, not a move.
  Result<void> capture(Board& board) const;

  /// Whether the two have the same colour, type and square. Compare handles for identity.
  friend bool operator==(const Piece& a, const Piece& b) noexcept {
    return a.tile_ == b.tile_ && a.position_ == b.position_;
  }

 private:
  // The hierarchy is closed: check detection and notation know these six alone.
  friend class Pawn;
  friend class Knight;
  friend class Bishop;
  friend class Rook;
  friend class Queen;
  friend class King;
  friend class Board;

  Piece(Color color, PieceType type, Square position) noexcept
      : tile_(color, type), position_(position) {}
  Piece(const Piece&) = default;

  /// How many steps it can take in one of its directions.
  [[nodiscard]] virtual int range(Direction direction) const noexcept = 0;
  /// Where its pattern leads on this board, up to and including the first piece of either colour.
  [[nodiscard]] virtual SquareSet reach(const Board& board) const noexcept = 0;
  /// Its legal moves that are no part of the pattern.
  [[nodiscard]] virtual SquareSet special_moves(const Board& board) const noexcept;

  ColoredPiece tile_;
  Square position_;
  bool is_alive_ = true;
  bool has_moved_ = false;
};

/// Writes "white knight on b1".
std::ostream& operator<<(std::ostream& out, const Piece& piece);

}  // namespace luft
