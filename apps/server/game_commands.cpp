#include "common/typed_move.hpp"
#include "server/commands.hpp"
#include "server/position_json.hpp"

namespace luft::app {
namespace {

void require_humans_turn(const LiveGame& live) {
  if (live.is_computers_turn())
    throw ApiError{Error{ErrorCode::not_your_turn, "It is the computer's move."}};
}

Result<void> play_move(LiveGame& live, const RequestBody& body) {
  const std::string text = body.text("move");
  require_humans_turn(live);
  const Result<Move> move = live.move(text, Language::english);
  if (!move) throw move_refusal(live.game().position(), move.error());
  return {};
}

Result<void> claim_draw(LiveGame& live, const RequestBody& body) {
  require_humans_turn(live);
  if (!body.has("move")) return live.claim_draw(std::nullopt);
  return live.claim_draw(
      value_or_refuse(parse_typed_move(live.game().position(), body.text("move"))));
}

// The side that the request speaks for, if it names one.
std::optional<Color> side_in(const LiveGame& live, const RequestBody& body) {
  if (!body.has("color")) return std::nullopt;
  if (live.players().is_computer(body.color("color"))) {
    throw ApiError{Error{ErrorCode::not_your_turn, "The computer decides that for itself."}};
  }
  return body.color("color");
}

using GameCommand = Result<void> (*)(LiveGame&, const RequestBody&);

constexpr std::array<std::pair<std::string_view, GameCommand>, 8> game_commands{{
    {"move", play_move},
    {"claim-draw", claim_draw},
    {"takeback", [](LiveGame& live, const RequestBody&) { return live.undo(); }},
    {"resign",
     [](LiveGame& live, const RequestBody& body) { return live.resign(side_in(live, body)); }},
    {"offer-draw",
     [](LiveGame& live, const RequestBody& body) { return live.offer_draw(side_in(live, body)); }},
    {"accept-draw",
     [](LiveGame& live, const RequestBody&) { return live.answer_draw_offer(true); }},
    {"decline-draw",
     [](LiveGame& live, const RequestBody&) { return live.answer_draw_offer(false); }},
    {"save",
     [](LiveGame& live, const RequestBody&) {
       live.resume_computer();
       live.save();
       return Result<void>{};
     }},
}};

}  // namespace

std::optional<Json> run_game_command(Session& session, std::string_view name,
                                     const RequestBody& body) {
  for (const auto& command : game_commands) {
    if (command.first != name) continue;
    return session.change(body.number("version"),
                          [&](LiveGame& live) { value_or_refuse(command.second(live, body)); });
  }
  return std::nullopt;
}

}  // namespace luft::app
