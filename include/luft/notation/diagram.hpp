#pragma once

#include <iosfwd>
#include <luft/core/position.hpp>
#include <string>

namespace luft {

/// What a text diagram is drawn with.
enum class DiagramStyle : std::uint8_t {
  ascii,    ///< FEN letters and dots
  unicode,  ///< figurines and dots
  color,    ///< figurines on coloured squares, for a terminal with 256 colours
};

/// How to draw a text diagram.
struct DiagramOptions {
  DiagramStyle style = DiagramStyle::ascii;
  /// The side at the bottom.
  Color orientation = Color::white;
  /// Whether to label ranks and files.
  bool coordinates = true;
  /// Squares to mark, such as those of the last move. Without colour they are in [brackets]. A king
  /// in check is always marked, without colour in (parentheses).
  SquareSet highlights = {};
  /// The height of a square in lines, from 1 to 6. It is twice as wide and one more. From 4, the
  /// coloured style draws each piece as a picture.
  int square_size = 1;
};

/// The board as lines of equal width, each ending in a newline.
[[nodiscard]] std::string to_diagram(const Setup& setup, const DiagramOptions& options = {});
[[nodiscard]] std::string to_diagram(const Position& position, const DiagramOptions& options = {});

/// Writes the ASCII diagram.
std::ostream& operator<<(std::ostream& out, const Setup& setup);
std::ostream& operator<<(std::ostream& out, const Position& position);

}  // namespace luft
