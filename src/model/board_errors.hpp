#pragma once

#include <luft/model/piece.hpp>

#include "core/text.hpp"
#include "core/utf8.hpp"

namespace luft::detail {

inline Error not_on_board(const Piece& piece) {
  return {ErrorCode::no_piece,
          concat("That ", piece.color(), " ", piece.type(), " is not on this board.")};
}

inline Error not_a_square(std::string_view name) {
  return {ErrorCode::invalid_square,
          concat(quoted(name), " is not a square. Squares run from a1 to h8.")};
}

inline Error second_king(Color color, Bitboard first) {
  return {ErrorCode::second_king,
          concat(side_name(color), " already has a king, on ",
                 Square::from_index_unchecked(lowest(first)), "."),
          SquareSet::from_bits(first)};
}

}  // namespace luft::detail
