#pragma once

#include "binding.hpp"

namespace luft::python {

// Python's Board: one of its own, or a game's, which only the game may change.
class BoardHandle {
 public:
  explicit BoardHandle(Board board) : own_(std::move(board)) {}
  explicit BoardHandle(nb::object game) : game_(std::move(game)) {}

  [[nodiscard]] const Board& board() const {
    return own_ ? *own_ : nb::cast<const Game&>(game_).board();
  }
  Board& editable() {
    if (!own_)
      throw Refusal{"Only its game changes this board. Call make_move(), or edit a copy()."};
    return *own_;
  }

 private:
  std::optional<Board> own_;
  nb::object game_;
};

}  // namespace luft::python
