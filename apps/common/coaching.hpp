#pragma once

#include <luft/coach/puzzle.hpp>

#include "common/move_chooser.hpp"

// What the terminal and the page ask of the coach about a single move.
namespace luft::app {

// The moves of the game, and one more.
std::vector<Move> moves_with(const Game& game, Move next);

// A good move with its reason. The move is the first of the explanation's line.
Result<Explanation> hint_for(const Game& game, const Computer& computer);

// What the side that has just moved threatens, if anything.
Result<std::optional<Explanation>> threat_in(const Game& game, const Computer& computer);

// As a review would judge it. There must be a move.
Result<ReviewedMove> judge_last_move(const Position& start, std::span<const Move> played,
                                     const Computer& computer);

// Why a review wanted `better` in place of `move`.
Result<Explanation> explain_verdict(const Game& before, Move move, Move better,
                                    const Computer& computer);

// The same for the same board, wherever it comes from.
std::string id_of_puzzle(const Position& to_solve);

// "White - Black"
std::string players_in(const PgnGame& record);

}  // namespace luft::app
