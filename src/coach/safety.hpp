#pragma once

#include "coach/played_line.hpp"

// What is threatened on a board, whoever is to move. Each square that is passed must hold a piece.
namespace luft::detail {

// In pawns, by the schoolbook. A king is worth more than all the rest.
int worth(PieceType type) noexcept;
// 0 for a move that captures nothing.
int worth_taken(const Step& step) noexcept;

// The pieces that could take back on `square`, once the one from `taker` has captured there.
SquareSet defenders(const Position& position, Square square, Square taker) noexcept;

// The pieces that the one on `square` checks, or would win material by taking.
SquareSet threatened_by(const Position& position, Square square) noexcept;
// The pieces that threaten the one on `square` in that way.
SquareSet threats_to(const Position& position, Square square) noexcept;

}  // namespace luft::detail
