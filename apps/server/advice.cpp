#include "server/advice.hpp"

#include <luft/game_pgn.hpp>

#include "common/coaching.hpp"
#include "common/review_json.hpp"
#include "common/typed_move.hpp"
#include "server/position_json.hpp"
#include "server/tree.hpp"

namespace luft::app {
namespace {

template <class Look>
auto look_at_node(Session& session, const RequestBody& body, Look look) {
  std::optional<std::invoke_result_t<Look, const PgnNode&>> seen;
  session.read(body.number("version"), [&](const LiveGame& live) {
    seen = look(node_at(live.pgn(), body.number("node")));
  });
  return *std::move(seen);
}

}  // namespace

Json hint_at_end(Session& session, const RequestBody& body, const Computer& computer) {
  Game game;
  session.read(body.number("version"), [&](const LiveGame& live) { game = live.game(); });
  const Explanation hint = value_or_refuse(hint_for(game, computer));
  Json json = board_move_json(game.position(), hint.line().front());
  json["explanation"] = shown_explanation_json(hint);
  const std::optional<Explanation> threat = value_or_refuse(threat_in(game, computer));
  json["threat"] = threat ? shown_explanation_json(*threat) : Json{};
  return json;
}

Json human_moves_at(Session& session, const RequestBody& body) {
  const auto rating = static_cast<int>(body.number("rating", min_rating, max_human_rating));
  const Game game =
      look_at_node(session, body, [](const PgnNode& node) { return game_up_to(node); });
  return {{"human",
           human_moves_json(game.position(),
                            human_moves(rating, game.start_position(), game.moves()).value())}};
}

Json judge_move_at(Session& session, const RequestBody& body, const Computer& computer) {
  const auto [game, last_move] = look_at_node(session, body, [](const PgnNode& node) {
    return std::pair{game_up_to(node), node.move()};
  });
  const Position& position = game.position();
  const Result<Move> move =
      parse_typed_move(position, body.text("move"), Language::english, last_move);
  if (!move) throw move_refusal(position, move.error());
  const ReviewedMove judged =
      value_or_refuse(judge_last_move(game.start_position(), moves_with(game, *move), computer));
  return {
      {"board", board_after_json(position, *move)},
      {"judgement", name_or_null(judged.judgement())},
      {"explanation", judged.judgement() ? shown_explanation_json(*judged.explanation()) : Json{}}};
}

Json explain_verdict_at(Session& session, const RequestBody& body, const Computer& computer) {
  const auto [before, move, better] = look_at_node(session, body, [](const PgnNode& node) {
    const std::optional<ReviewVerdict> verdict = ReviewVerdict::read_from(node);
    if (!verdict || !node.move())
      throw ApiError{422, "no-verdict", "No review has called that move an error."};
    return std::tuple{game_up_to(*node.parent()), *node.move(), verdict->better_move()};
  });
  return shown_explanation_json(value_or_refuse(explain_verdict(before, move, better, computer)));
}

}  // namespace luft::app
