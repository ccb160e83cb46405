#include <luft/coach/evaluation.hpp>

#include "cli/coach/review_forms.hpp"

namespace luft::app {
namespace {

Json explanation_json(const std::optional<Explanation>& explanation) {
  if (!explanation) return {};
  Json line = Json::array();
  Position position = explanation->position();
  for (const Move move : explanation->line()) {
    line.push_back(to_uci(position, move));
    position.play_unchecked(move);
  }
  return {{"text", explanation->text()},
          {"concrete", explanation->is_concrete()},
          {"theme", name_or_null(explanation->theme())},
          {"fen", to_fen(explanation->position())},
          {"line", std::move(line)}};
}

Json reviewed_move_json(const ReviewedMove& move) {
  const Position& before = move.position_before();
  return {{"ply", move.ply()},
          {"san", to_san(before, move.move())},
          {"uci", to_uci(before, move.move())},
          {"evaluation", score_json(for_white(move.score_after(), before.turn()))},
          {"best", to_uci(before, move.best_line().moves().front())},
          {"judgement", name_or_null(move.judgement())},
          {"explanation", explanation_json(move.explanation())}};
}

}  // namespace

Json review_json(const ReviewedGame& game) {
  const auto side_json = [&](Color side, std::string_view tag) {
    Json json{{"name", value_or_null(game.record.tag(tag))}};
    json.update(tally_json(MoveTally{*game.review, side}));
    return json;
  };
  Json moves = Json::array();
  for (const ReviewedMove& move : game.review->moves()) moves.push_back(reviewed_move_json(move));
  return {{"white", side_json(Color::white, "White")},
          {"black", side_json(Color::black, "Black")},
          {"result", to_string(game.record.result())},
          {"opening", named_opening_json(game.record)},
          {"turning_points", game.review->turning_points()},
          {"moves", std::move(moves)}};
}

}  // namespace luft::app
