#include <luft/model/board.hpp>
#include <ostream>

#include "core/single_move.hpp"
#include "core/text.hpp"
#include "model/board_errors.hpp"

namespace luft {

using namespace detail;

Rays Piece::degrees_of_movement() const {
  Rays rays;
  for (const Direction direction : movements()) {
    std::vector<Square> ray;
    for (auto square = position_.step(direction); square && std::ssize(ray) < range(direction);
         square = square->step(direction)) {
      ray.push_back(*square);
    }
    if (!ray.empty()) rays.push_back(std::move(ray));
  }
  return rays;
}

SquareSet Piece::possible_moves(const Board& board) const noexcept {
  if (!board.contains(*this)) return {};
  const State& state = Access::state(board);
  SquareSet legal = special_moves(board);
  for (const Square to : reach(board) - SquareSet::from_bits(off_limits(state, color()))) {
    const Move move = move_to(state, color(), type(), position_.index(), to.index());
    if (threats_after(state, color(), move) == 0) legal.insert(to);
  }
  return legal;
}

SquareSet Piece::special_moves(const Board& /*board*/) const noexcept { return {}; }

Result<Move> Piece::move(Square to, Board& board) const {
  if (!board.contains(*this)) return not_on_board(*this);
  return board.move_piece(position_, to);
}

Result<void> Piece::capture(Board& board) const { return board.capture(*this); }

std::ostream& operator<<(std::ostream& out, const Piece& piece) {
  return out << piece.tile() << " on " << piece.position();
}

std::ostream& operator<<(std::ostream& out, Player player) {
  return out << side_name(player.color());
}

}  // namespace luft
