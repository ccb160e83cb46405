#pragma once

#include <luft/model/board.hpp>

namespace luft {

// What it takes to reverse one move. A piece that it captured is the last of `captured_`.
struct Board::UndoRecord {
  detail::State before;
  Move move;
  detail::SideEffects effects;
  bool mover_had_moved = false;
  bool rook_had_moved = false;
  OwnedPiece promoted_pawn;
};

}  // namespace luft
