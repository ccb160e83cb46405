#pragma once

#include <luft/variant/notation.hpp>

#include "notation/limits.hpp"

namespace luft::variants::detail {

using luft::detail::longest_fen;

// The first field of a FEN that is no longer than that, without asking whether it can be played.
Result<Board> read_board(const Variant& variant, std::string_view fen);

// The outermost rook on that side of the king, if both stand on the rank where the king starts.
std::optional<Square> outer_rook(const Board& board, Color color, CastlingSide side);

}  // namespace luft::variants::detail
