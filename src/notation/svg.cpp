#include <cmath>
#include <cstdlib>
#include <luft/notation/fen.hpp>
#include <luft/notation/svg.hpp>
#include <numbers>

#include "core/text.hpp"
#include "notation/svg_pieces.hpp"
#include "notation/xml_text.hpp"

namespace luft {
namespace {

using detail::concat;
using detail::xml_text;

// The width of a square, in the picture's own units.
constexpr int square_width = 40;

struct Point {
  int x;
  int y;
};

// The top left one.
Point corner_of(Square square, Color bottom, int width = square_width) {
  if (bottom == Color::white) return {square.file() * width, (7 - square.rank()) * width};
  return {(7 - square.file()) * width, square.rank() * width};
}

std::string placed_at(Point at) { return concat("x=\"", at.x, "\" y=\"", at.y, '"'); }

// With a point, whatever the locale.
std::string decimal(double value, int places = 1) {
  const long long unit = std::llround(std::pow(10, places));
  const long long scaled = std::llround(std::abs(value) * static_cast<double>(unit));
  return concat(value < 0 ? "-" : "", scaled / unit, '.',
                std::to_string(unit + scaled % unit).substr(1));
}

std::string draw_squares(const SvgOptions& options) {
  std::string text = "<g shape-rendering=\"crispEdges\">\n";
  for (const Square square : SquareSet::all()) {
    const std::string rect = concat("<rect ", placed_at(corner_of(square, options.orientation)),
                                    " width=\"", square_width, "\" height=\"", square_width, '"');
    text += concat(rect, " fill=\"", square.is_light() ? "#e9e6d7" : "#7b9ea6", "\"/>\n");
    if (options.highlights.contains(square)) text += rect + " fill=\"#ecd04c\" opacity=\".5\"/>\n";
  }
  return text + "</g>\n";
}

std::string draw_coordinates(Color bottom) {
  std::string text = "<g font-family=\"sans-serif\" font-size=\"7\" fill=\"#24383d\">\n";
  const auto label = [&](Point at, char name) {
    text += concat("<text ", placed_at(at), '>', name, "</text>\n");
  };
  for (int line = 0; line < 8; ++line) {
    const Square square = Square::at(line, line).value();
    const Point at = corner_of(square, bottom);
    label({at.x + square_width - 5, 8 * square_width - 2}, to_string(square)[0]);
    label({1, at.y + 7}, to_string(square)[1]);
  }
  return text + "</g>\n";
}

std::string draw_pieces(const Setup& setup, const SvgOptions& options) {
  const int width = options.pieces.square_size();
  std::string text;
  for (const Square square : SquareSet::all()) {
    const std::optional<ColoredPiece> piece = setup.piece_at(square);
    if (!piece) continue;
    text += concat("<use xlink:href=\"#", detail::svg_id(*piece), "\" ",
                   placed_at(corner_of(square, options.orientation, width)), "/>\n");
  }
  if (width == square_width) return text;
  const double scale = static_cast<double>(square_width) / width;
  return concat("<g transform=\"scale(", decimal(scale, 6), ")\">\n", text, "</g>\n");
}

std::string_view paint_of(MarkColor color) {
  switch (color) {
    case MarkColor::red: return "#c4302b";
    case MarkColor::yellow: return "#e39b00";
    case MarkColor::blue: return "#1f56c4";
    default: return "#1d7d45";
  }
}

std::string draw_mark(BoardMark mark, Color bottom) {
  const Point from = corner_of(mark.from(), bottom);
  const Point to = corner_of(mark.to(), bottom);
  const std::string to_centre =
      concat("translate(", from.x + square_width / 2, ' ', from.y + square_width / 2, ')');
  if (!mark.is_arrow()) {
    return concat(R"(<circle r="18" fill="none" stroke=")", paint_of(mark.color()),
                  R"(" stroke-width="3" transform=")", to_centre, "\"/>\n");
  }
  // An arrow is drawn pointing right, and then turned.
  const double tip = std::hypot(to.x - from.x, to.y - from.y) - 4;
  const std::string neck = decimal(tip - 15);
  const double degrees = std::atan2(to.y - from.y, to.x - from.x) * 180 / std::numbers::pi;
  return concat("<path d=\"M10-3H", neck, "V-10L", decimal(tip), " 0L", neck, " 10V3H10z\" fill=\"",
                paint_of(mark.color()), R"(" opacity=".8" transform=")", to_centre, " rotate(",
                decimal(degrees), ")\"/>\n");
}

}  // namespace

std::string to_svg(const Setup& setup, const SvgOptions& options) {
  std::string svg = concat(
      R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")",
      " viewBox=\"0 0 ", 8 * square_width, ' ', 8 * square_width, '"');
  if (options.size > 0) svg += concat(" width=\"", options.size, "\" height=\"", options.size, '"');
  svg += " role=\"img\">\n";

  const std::string title =
      options.title.empty() ? "Chess position: " + to_fen(setup) : options.title;
  const std::string& credit = options.pieces.credit();
  svg += concat("<title>", xml_text(title), "</title>\n");
  if (!credit.empty()) svg += concat("<desc>", xml_text(credit), "</desc>\n");
  svg += concat("<defs>", options.pieces.definitions(), "</defs>\n");

  svg += draw_squares(options);
  if (options.coordinates) svg += draw_coordinates(options.orientation);
  svg += draw_pieces(setup, options);
  for (const BoardMark mark : options.marks) svg += draw_mark(mark, options.orientation);
  return svg + "</svg>\n";
}

std::string to_svg(const Position& position, const SvgOptions& options) {
  return to_svg(position.setup(), options);
}

}  // namespace luft
