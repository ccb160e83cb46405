// Why a move is illegal. These are asked only once it is known to be, so a legal move pays nothing.
#pragma once

#include <string>
#include <vector>

#include "variant/access.hpp"

namespace luft::variants::detail {

// An error whose squares may lie anywhere. The sentence gets its capital here.
Error refusal(ErrorCode code, std::string sentence, SquareSet squares = {});

// "a, b or c"
std::string listed(const std::vector<std::string>& words, std::string_view conjunction);
// "the archbishop on c3 and the rook on e1"
std::string the(const Board& board, SquareSet pieces, std::string_view conjunction = "and");

Error refuse_square(const Board& board, Square missing);
Error refuse_letter(const Board& board, char missing);
Error refuse_drops(const Board& board);
Error refuse_after(const Outcome& outcome);

Error refuse_move(const Position& position, Square from, Square to, std::optional<char> promotion);
Error refuse_drop(const Position& position, Move drop);
Error refuse_castling(const Position& position, CastlingSide side);
// For a move that may come from another position, or another variant.
Error refuse_foreign_move(const Position& position, Move move);

}  // namespace luft::variants::detail
