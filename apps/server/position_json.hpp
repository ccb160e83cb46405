#pragma once

#include <luft/coach/explanation.hpp>
#include <luft/core/position.hpp>
#include <luft/model/outcome.hpp>
#include <luft/pgn/comment.hpp>
#include <string>

#include "common/json.hpp"
#include "server/api_error.hpp"
#include "server/request_body.hpp"

namespace luft::app {

// "wn"
std::string piece_code(Color color, PieceType type);

Json board_move_json(const Position& position, Move move);
Json moves_json(const Position& position, const MoveList& moves);
// A move with its "number" and "color".
Json numbered_move_json(const Position& position, Move move);
// The steps of the king on to a rook that ask to castle, whether or not it may.
Json castling_tries_json(const Position& position);

// All that a page needs to show the board after `move`, and to take the next on it.
Json board_after_json(Position position, Move move);
// With "fen", "marks" and the "line", each of whose moves has the "fen" that it leads to.
Json shown_explanation_json(const Explanation& explanation);
Json line_moves_json(Position position, std::span<const Move> line);

Json outcome_json(const std::optional<Outcome>& outcome);

// Whether a FEN can be played, and if not why. Throws an ApiError only if it cannot be read.
Json position_report(const std::string& fen, bool chess960);

// The refusal of a move, with "arrows" that show on the board what forbids it.
ApiError move_refusal(const Position& position, const Error& error);

// Arrows and circles, as a list of {"color", "from", "to"}, and from such a list under "marks".
Json marks_json(const std::vector<BoardMark>& marks);
std::vector<BoardMark> marks_in(const RequestBody& body);

// `turn` tells who is mated, in a mate in 0.
Json evaluation_json(const PgnEvaluation& evaluation, Color turn);

}  // namespace luft::app
