#pragma once

#include <luft/core/position.hpp>
#include <luft/engine/analysis.hpp>
#include <luft/model/outcome.hpp>
#include <luft/pgn/comment.hpp>
#include <string>

#include "common/json.hpp"

namespace luft::app {

// "wn"
std::string piece_code(Color color, PieceType type);

Json move_json(const Position& position, Move move);
Json moves_json(const Position& position, const MoveList& moves);
Json outcome_json(const std::optional<Outcome>& outcome);

// Whether a FEN can be played, and if not why. Throws an ApiError only if it cannot be read.
Json position_report(const std::string& fen, bool chess960);

// A score for the side to move, as seen by White.
PgnEvaluation for_white(Score score, Color turn);

// White's expected score, from 0 to 1. `turn` tells who is mated, in a mate in 0.
double white_share(const PgnEvaluation& evaluation, Color turn);
Json evaluation_json(const PgnEvaluation& evaluation, Color turn);

}  // namespace luft::app
