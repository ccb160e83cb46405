#pragma once

#include <luft/coach/tactics.hpp>
#include <luft/engine/analysis.hpp>
#include <string>

#include "coach/played_line.hpp"
#include "core/text.hpp"

// The parts that explanations are made of.
namespace luft::detail {

// "the bishop on c4", "the king and the rook on a8"
std::string pieces_on(const Position& position, SquareSet squares);

// "Bxf7+ Kxf7 Ng5+"
std::string moves_of(std::span<const Step> steps);

// What the move of a tactic does: "forks the king and the rook on a8". It must win material.
std::string action_of(const Tactic& tactic, const Step& step);

// "a back-rank mate", or "checkmate" for one with no name.
std::string_view mate_name(Theme theme);

// "White is winning", "the game would be about level". The score is for `side`.
std::string standing_of(Color side, Score score, std::string_view verb);

}  // namespace luft::detail
