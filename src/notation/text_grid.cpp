#include "notation/text_grid.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "notation/sprites.hpp"

namespace luft::detail {
namespace {

// Numbers in the 256-colour palette. The squares are mid-tones, on which both a white and a black
// piece stand out, and each cell sets both colours, so the terminal's theme does not matter.
int background(const GridCell& cell, bool is_light) {
  if (cell.is_in_check) return 167;
  if (cell.is_highlighted) return is_light ? 101 : 64;
  return is_light ? 103 : 60;
}

// A character holds two pixels, one above the other.
std::string sprite_line(const Sprite& sprite, int size, int line) {
  const int margin = (2 * size + 1 - static_cast<int>(sprite.size())) / 2;
  const auto is_inked = [&](int x, int y) {
    const auto column = static_cast<std::size_t>(x - margin);
    const auto row = static_cast<std::size_t>(y - margin);
    return row < sprite.size() && column < sprite.size() && sprite[row][column] == '#';
  };
  constexpr std::array<std::string_view, 4> blocks{" ", "▀", "▄", "█"};
  std::string text;
  for (int x = 0; x <= 2 * size; ++x) {
    text += blocks[(is_inked(x, 2 * line) ? 1 : 0) + (is_inked(x, 2 * line + 1) ? 2 : 0)];
  }
  return text;
}

int middle_line(int size) { return size / 2; }

// One of the `size` lines of a square.
std::string cell_text(const GridCell& cell, bool is_light, DiagramStyle style, int size, int line) {
  const std::string padding(size - 1, ' ');
  const bool has_piece = line == middle_line(size);
  if (style == DiagramStyle::color) {
    const int ink = cell.color == Color::white ? 231 : 16;
    const Sprite sprite = sprite_of(cell.solid_symbol, 2 * size);
    return concat("\x1b[38;5;", ink, ";48;5;", background(cell, is_light), 'm',
                  sprite.empty()
                      ? concat(padding, ' ', has_piece ? cell.solid_symbol : " ", ' ', padding)
                      : sprite_line(sprite, size, line));
  }
  if (!has_piece) return padding + "   " + padding;
  const std::string_view frame = cell.is_in_check ? "()" : cell.is_highlighted ? "[]" : "  ";
  const std::string_view sign =
      style == DiagramStyle::ascii ? std::string_view{&cell.letter, 1} : cell.symbol;
  return concat(padding, frame[0], sign, frame[1], padding);
}

}  // namespace

std::string draw_grid(int width, int height, const DiagramOptions& options,
                      const std::function<GridCell(int file, int rank)>& cell_at) {
  const bool from_white = options.orientation == Color::white;
  const auto file_in = [&](int column) { return from_white ? column : width - 1 - column; };
  const std::size_t margin = std::to_string(height).size() + 1;
  const int size = std::clamp(options.square_size, 1, 6);

  std::string text;
  for (int line = 0; line < height * size; ++line) {
    const int rank = from_white ? height - 1 - line / size : line / size;
    if (options.coordinates) {
      const std::string label = line % size == middle_line(size) ? concat(rank + 1, ' ') : "";
      text.append(margin - label.size(), ' ').append(label);
    }
    for (int column = 0; column < width; ++column) {
      const int file = file_in(column);
      text +=
          cell_text(cell_at(file, rank), (file + rank) % 2 == 1, options.style, size, line % size);
    }
    text += options.style == DiagramStyle::color ? "\x1b[0m\n" : "\n";
  }
  if (options.coordinates) {
    text.append(margin, ' ');
    for (int column = 0; column < width; ++column) {
      text.append(size, ' ').append(1, static_cast<char>('a' + file_in(column))).append(size, ' ');
    }
    text += '\n';
  }
  return text;
}

}  // namespace luft::detail
