#include <luft/variant/notation.hpp>
#include <ostream>

#include "notation/text_grid.hpp"
#include "variant/reach.hpp"

namespace luft::variants {

std::string to_diagram(const Board& board, const DiagramOptions& options) {
  using luft::detail::GridCell;
  const auto cell_at = [&](int file, int rank) {
    const Square square = *Square::at(file, rank);
    GridCell cell{.is_highlighted = options.highlights.contains(square)};
    if (const std::optional<ColoredPiece> piece = board[square]) {
      const detail::Kind& kind = detail::kind_on(board, square);
      cell.color = piece->color();
      cell.letter = piece->letter();
      cell.symbol = kind.symbols[piece->color()];
      // A letter keeps its case on a coloured square, as a second sign of whose piece it is.
      cell.solid_symbol = cell.symbol.size() == 1 ? cell.symbol : kind.symbols[Color::black];
      cell.is_in_check = kind.is_royal && board.is_check(piece->color());
    }
    return cell;
  };
  return luft::detail::draw_grid(
      board.width(), board.height(),
      {options.style, options.orientation, options.coordinates, {}, options.square_size}, cell_at);
}

std::ostream& operator<<(std::ostream& out, const Board& board) { return out << to_diagram(board); }

std::ostream& operator<<(std::ostream& out, const Position& position) {
  return out << position.board();
}

}  // namespace luft::variants
