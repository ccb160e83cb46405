#include "server/svg_diagram.hpp"

#include <fmt/core.h>

#include <cmath>
#include <luft/notation/fen.hpp>
#include <numbers>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "server/embedded.hpp"

namespace luft::app {
namespace {

constexpr int tile = 40;

struct Corner {
  int x;
  int y;
};

Corner corner_of(Square square, Color bottom) {
  if (bottom == Color::white) return {square.file() * tile, (7 - square.rank()) * tile};
  return {(7 - square.file()) * tile, square.rank() * tile};
}

std::string filled_square(Corner at, std::string_view paint) {
  return fmt::format("<rect x=\"{}\" y=\"{}\" width=\"40\" height=\"40\" {}/>\n", at.x, at.y,
                     paint);
}

std::string coordinate_labels(Color bottom) {
  std::string text = "<g font-family=\"sans-serif\" font-size=\"7\" fill=\"#24383d\">\n";
  const auto label = [&](int x, int y, char name) {
    text += fmt::format("<text x=\"{}\" y=\"{}\">{}</text>\n", x, y, name);
  };
  for (int line = 0; line < 8; ++line) {
    const Square square = Square::at(line, line).value();
    const Corner at = corner_of(square, bottom);
    label(at.x + tile - 5, 8 * tile - 2, to_string(square)[0]);
    label(1, at.y + 7, to_string(square)[1]);
  }
  return text + "</g>\n";
}

std::string arrow_shape(Step step, Color bottom) {
  const Corner from = corner_of(step.from, bottom);
  const Corner to = corner_of(step.to, bottom);
  const std::string place = fmt::format("translate({} {})", from.x + tile / 2, from.y + tile / 2);
  if (step.from == step.to) {
    return fmt::format(
        "<circle r=\"18\" fill=\"none\" stroke=\"#1d7d45\" stroke-width=\"3\" transform=\"{}\"/>\n",
        place);
  }
  const double tip = std::hypot(to.x - from.x, to.y - from.y) - 4;
  const double degrees = std::atan2(to.y - from.y, to.x - from.x) * 180 / std::numbers::pi;
  return fmt::format(
      "<path d=\"M10-3H{0:.1f}V-10L{1:.1f} 0L{0:.1f} 10V3H10z\" fill=\"#1d7d45\" opacity=\".8\" "
      "transform=\"{2} rotate({3:.1f})\"/>\n",
      tip - 15, tip, place, degrees);
}

}  // namespace

Result<Step> parse_step(std::string_view text) {
  std::string names{text};
  if (names.size() > 4 && names[2] == '-') names.erase(2, 1);
  if (names.size() == 5 && ColoredPiece::from_letter(names.back())) names.pop_back();
  if (names.size() == 4) {
    const std::optional<Square> from = Square::from_name(names.substr(0, 2));
    const std::optional<Square> to = Square::from_name(names.substr(2));
    if (from && to) return Step{*from, *to};
  }
  return Error{ErrorCode::invalid_square,
               detail::quoted(text) + " is not two squares, such as e2e4."};
}

std::string to_svg(const Setup& setup, const SvgOptions& options) {
  const Color bottom = options.orientation;
  std::string squares;
  std::string pieces;
  for (const Square square : SquareSet::all()) {
    const Corner at = corner_of(square, bottom);
    squares += filled_square(at, square.is_light() ? "fill=\"#e9e6d7\"" : "fill=\"#7b9ea6\"");
    if (options.last_move &&
        (square == options.last_move->from || square == options.last_move->to)) {
      squares += filled_square(at, R"(fill="#ecd04c" opacity=".5")");
    }
    if (const std::optional<ColoredPiece> piece = setup.piece_at(square)) {
      pieces +=
          fmt::format("<use xlink:href=\"#{}{}\" x=\"{}\" y=\"{}\"/>\n",
                      to_string(piece->color())[0], detail::to_lower(piece->letter()), at.x, at.y);
    }
  }
  std::string arrows;
  for (const Step step : options.arrows) arrows += arrow_shape(step, bottom);

  return fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
      "viewBox=\"0 0 320 320\" width=\"{0}\" height=\"{0}\" role=\"img\">\n"
      "<title>Chess position: {1}</title>\n"
      "<desc>Pieces by Cburnett and Rfc1394 (Wikimedia Commons), adapted by Stefan Haack for "
      "cm-chessboard, under CC BY-SA 3.0: https://creativecommons.org/licenses/by-sa/3.0/</desc>\n"
      "<defs>{2}</defs>\n<g shape-rendering=\"crispEdges\">\n{3}</g>\n{4}{5}{6}</svg>\n",
      options.pixels, to_fen(setup), embedded_file("pieces"), squares,
      options.coordinates ? coordinate_labels(bottom) : "", pieces, arrows);
}

}  // namespace luft::app
