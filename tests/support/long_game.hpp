#pragma once

#include <luft/model/game.hpp>
#include <random>

namespace luft::test {

// A seeded game that is still going on after `plies`. It spends a pawn move or a capture only
// every `stretch` plies, to hold off the 75-move rule.
inline Game long_game(std::size_t plies, int stretch = 100) {
  std::mt19937 random{1};
  Game game;
  while (game.move_history().size() < plies) {
    const Position& position = game.position();
    const MoveList moves = game.legal_moves();
    const Move move = moves[random() % moves.size()];
    const bool resets = move.piece() == PieceType::pawn || position.captured_by(move);
    const bool due = position.halfmove_clock() >= stretch;
    if (resets != due && random() % 10'000 != 0) continue;
    game.make_move(move).value();
    if (game.is_game_over()) game.undo().value();
  }
  return game;
}

}  // namespace luft::test
