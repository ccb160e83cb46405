#include <luft/notation/diagram.hpp>
#include <ostream>

#include "core/single_move.hpp"
#include "core/text.hpp"

namespace luft {
namespace {

using namespace detail;

enum class Mark : std::uint8_t { none, highlight, check };

// Numbers in the 256-colour palette. The squares are mid-tones, on which both a white and a black
// piece stand out, and each cell sets both colours, so the terminal's theme does not matter.
int background(Square square, Mark mark) {
  if (mark == Mark::check) return 167;
  if (mark == Mark::highlight) return square.is_light() ? 107 : 64;
  return square.is_light() ? 137 : 94;
}

std::string colored_cell(std::optional<ColoredPiece> piece, Square square, Mark mark) {
  const int ink = piece && piece->color() == Color::white ? 231 : 16;
  // Both sides use the solid figurines: an outline would let the square show through.
  const std::string_view figure = piece ? ColoredPiece{Color::black, piece->type()}.symbol() : " ";
  return concat("\x1b[38;5;", ink, ";48;5;", background(square, mark), "m ", figure, " ");
}

std::string plain_cell(std::optional<ColoredPiece> piece, Mark mark, DiagramStyle style) {
  const std::string_view frame = mark == Mark::check ? "()" : mark == Mark::highlight ? "[]" : "  ";
  if (style == DiagramStyle::ascii) return {frame[0], piece ? piece->letter() : '.', frame[1]};
  return concat(frame[0], piece ? piece->symbol() : "·", frame[1]);
}

Mark mark_of(const State& state, Square square, SquareSet highlights) {
  const int index = square.index();
  if (has(state.kings, index) &&
      attackers(state, opposite(state.color_at(index)), index, state.occupied()) != 0) {
    return Mark::check;
  }
  return highlights.contains(square) ? Mark::highlight : Mark::none;
}

}  // namespace

std::string to_diagram(const Setup& setup, const DiagramOptions& options) {
  const auto seen_at = [&](int row, int column) {
    const int index = (7 - row) * 8 + column;
    return square_at(options.orientation == Color::white ? index : 63 - index);
  };
  const bool colored = options.style == DiagramStyle::color;

  std::string text;
  for (int row = 0; row < 8; ++row) {
    if (options.coordinates) text += concat(seen_at(row, 0).rank() + 1, ' ');
    for (int column = 0; column < 8; ++column) {
      const Square square = seen_at(row, column);
      const auto piece = setup.piece_at(square);
      const Mark mark = mark_of(Access::state(setup), square, options.highlights);
      text += colored ? colored_cell(piece, square, mark) : plain_cell(piece, mark, options.style);
    }
    text += colored ? "\x1b[0m\n" : "\n";
  }
  if (options.coordinates) {
    text += "  ";
    for (int column = 0; column < 8; ++column) {
      text += {' ', to_string(seen_at(0, column))[0], ' '};
    }
    text += '\n';
  }
  return text;
}

std::string to_diagram(const Position& position, const DiagramOptions& options) {
  return to_diagram(position.setup(), options);
}

std::ostream& operator<<(std::ostream& out, const Setup& setup) { return out << to_diagram(setup); }

std::ostream& operator<<(std::ostream& out, const Position& position) {
  return out << to_diagram(position);
}

}  // namespace luft
