#pragma once

#include <luft/notation/move_text.hpp>

namespace luft::detail {

// `parse_move` as PGN needs it: the piece letters of another language are an error that names the
// language, and never make a pawn's move.
Result<Move> parse_pgn_move(const Position& position, std::string_view text, Language language);

}  // namespace luft::detail
