#pragma once

#include <luft/model/game.hpp>
#include <luft/pgn/game.hpp>

namespace luft::app {

// Makes the mainline and result of `record` those of `game`, which has the same start. Tags,
// comments and variations stay. Moves that were taken back go, unless they are annotated: those
// become a variation of the move before them, if there is one.
void follow_game(PgnGame& record, const Game& game);

}  // namespace luft::app
