#pragma once

#include <luft/model/game.hpp>
#include <random>

namespace luft::test {

// A seeded game that is still going on after `plies`. It spends a pawn's step or a capture only
// every `stretch` plies, to hold off the 75-move rule, and starts again if it runs out of them.
inline Game long_game(std::size_t plies, int stretch = 100) {
  std::mt19937 random{1};
  Game game;
  for (int refusals = 0; game.move_history().size() < plies; ++refusals) {
    if (refusals == 2000) game = Game{};
    const Position& position = game.position();
    const MoveList moves = game.legal_moves();
    const Move move = moves[random() % moves.size()];
    const bool resets = move.piece() == PieceType::pawn || position.captured_by(move);
    const bool is_due = position.halfmove_clock() >= stretch;
    const bool is_wasteful = position.captured_by(move) == PieceType::pawn;
    if ((resets != is_due || is_wasteful) && refusals < 500) continue;
    game.make_move(move).value();
    if (game.is_game_over()) {
      game.undo().value();
    } else {
      refusals = 0;
    }
  }
  return game;
}

}  // namespace luft::test
