#include "server/picture_routes.hpp"

#include <luft/notation/fen.hpp>

#include "common/handouts.hpp"
#include "server/diagram_options.hpp"
#include "server/position_json.hpp"

namespace luft::app {
namespace {

SvgOptions picture_options_in(const RequestBody& body) {
  SvgOptions options{.coordinates = body.flag("coordinates", true), .pieces = page_pieces()};
  if (body.has("orientation")) options.orientation = body.color("orientation");
  if (body.has("last_move")) {
    const BoardMark move = value_or_refuse(parse_arrow(body.text("last_move")));
    options.highlights = {move.from(), move.to()};
  }
  options.marks = marks_in(body);
  for (const std::string& arrow : body.texts("arrows"))
    options.marks.push_back(value_or_refuse(parse_arrow(arrow)));
  if (body.has("size")) options.size = static_cast<int>(body.number("size", 16, 4096));
  return options;
}

}  // namespace

Reply diagram_reply(const std::string& fen, const RequestBody& body) {
  const SvgOptions options = picture_options_in(body);
  const Setup setup = value_or_refuse(parse_setup(fen));
  if (body.flag("png")) return {.type = "image/png", .body = diagram_png(setup, options)};
  return {.type = "image/svg+xml", .body = to_svg(setup, options)};
}

Reply animation_reply(Session& session, const RequestBody& body) {
  Game game;
  session.read({}, [&](const LiveGame& live) { game = live.game(); });
  return {.type = "image/gif",
          .body = game_gif(game.start_position(), game.moves(), picture_options_in(body))};
}

}  // namespace luft::app
