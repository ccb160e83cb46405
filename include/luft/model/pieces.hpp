#pragma once

#include <luft/model/piece.hpp>

// The six pieces. One that you construct stands on no board: ask it for its pattern, or hand it to
// `Board::set_piece()` as a model.
namespace luft {

/// Steps straight ahead, twice from its starting rank, and captures one step diagonally ahead.
class Pawn final : public Piece {
 public:
  Pawn(Color color, Square position) noexcept : Piece(color, PieceType::pawn, position) {}
  [[nodiscard]] std::vector<Direction> movements() const override;

  /// Moves it to the last rank, where it dies and a piece of type `choice` is born. Returns that.
  Result<PieceRef> promote(Square to, PieceType choice, Board& board) const;
  /// Whether it has just made its double step, in the board's last move or by its setup's en
  /// passant square.
  [[nodiscard]] bool just_advanced_two(const Board& board) const noexcept;

 private:
  [[nodiscard]] int range(Direction direction) const noexcept override;
  [[nodiscard]] SquareSet reach(const Board& board) const noexcept override;
};

/// Leaps two squares one way and one to the side, over anything.
class Knight final : public Piece {
 public:
  Knight(Color color, Square position) noexcept : Piece(color, PieceType::knight, position) {}
  [[nodiscard]] std::vector<Direction> movements() const override;

 private:
  [[nodiscard]] int range(Direction direction) const noexcept override;
  [[nodiscard]] SquareSet reach(const Board& board) const noexcept override;
};

/// Slides along diagonals.
class Bishop final : public Piece {
 public:
  Bishop(Color color, Square position) noexcept : Piece(color, PieceType::bishop, position) {}
  [[nodiscard]] std::vector<Direction> movements() const override;

 private:
  [[nodiscard]] int range(Direction direction) const noexcept override;
  [[nodiscard]] SquareSet reach(const Board& board) const noexcept override;
};

/// Slides along ranks and files.
class Rook final : public Piece {
 public:
  Rook(Color color, Square position) noexcept : Piece(color, PieceType::rook, position) {}
  [[nodiscard]] std::vector<Direction> movements() const override;

  /// Whether it still has the right to castle, now or later.
  [[nodiscard]] bool can_castle(const Board& board) const noexcept;

 private:
  [[nodiscard]] int range(Direction direction) const noexcept override;
  [[nodiscard]] SquareSet reach(const Board& board) const noexcept override;
};

/// Slides along ranks, files and diagonals.
class Queen final : public Piece {
 public:
  Queen(Color color, Square position) noexcept : Piece(color, PieceType::queen, position) {}
  [[nodiscard]] std::vector<Direction> movements() const override;

 private:
  [[nodiscard]] int range(Direction direction) const noexcept override;
  [[nodiscard]] SquareSet reach(const Board& board) const noexcept override;
};

/// Steps one square in any direction, and castles.
class King final : public Piece {
 public:
  King(Color color, Square position) noexcept : Piece(color, PieceType::king, position) {}
  [[nodiscard]] std::vector<Direction> movements() const override;

  /// Whether it still has the right to castle, now or later: with either rook, or on one side.
  /// `possible_moves()` tells whether it may castle now.
  [[nodiscard]] bool can_castle(const Board& board) const noexcept;
  [[nodiscard]] bool can_castle(const Board& board, CastlingSide side) const noexcept;

 private:
  [[nodiscard]] int range(Direction direction) const noexcept override;
  [[nodiscard]] SquareSet reach(const Board& board) const noexcept override;
  [[nodiscard]] SquareSet special_moves(const Board& board) const noexcept override;
};

}  // namespace luft
