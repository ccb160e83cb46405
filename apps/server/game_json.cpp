#include "server/game_json.hpp"

#include <luft/coach/evaluation.hpp>
#include <luft/coach/review.hpp>
#include <luft/core/attacks.hpp>
#include <luft/game_pgn.hpp>
#include <luft/notation/fen.hpp>
#include <luft/notation/move_words.hpp>
#include <unordered_map>

#include "common/opening_names.hpp"
#include "common/review_json.hpp"
#include "server/game_folder.hpp"
#include "server/position_json.hpp"
#include "server/summaries.hpp"

namespace luft::app {
namespace {

void add_move(Json& json, const PgnNode& node) {
  const Position& before = node.parent()->position();
  Json played = node.move() ? numbered_move_json(before, *node.move())
                            : Json{{"san", node.san()},
                                   {"number", before.fullmove_number()},
                                   {"color", to_string(before.turn())}};
  played["spoken"] = node.move() ? to_words(before, *node.move()) : "passes";
  json["move"] = std::move(played);
  if (const auto type = node.move() ? before.captured_by(*node.move()) : std::nullopt) {
    json["captured"] = piece_code(opposite(before.turn()), *type);
  }
  if (const auto verdict = ReviewVerdict::read_from(node)) {
    json["review"] = {{"judgement", to_string(verdict->judgement())},
                      {"better", board_move_json(before, verdict->better_move())}};
  }
}

void add_annotations(Json& json, const PgnNode& node) {
  if (const std::string text = node.comment().prose(); !text.empty()) json["comment"] = text;
  if (const std::string text = node.comment_before().prose(); !text.empty())
    json["comment_before"] = text;
  if (!node.nags().empty()) json["nags"] = node.nags();
  if (const auto marks = node.comment().marks(); !marks.empty()) json["marks"] = marks_json(marks);
  if (const auto time = node.comment().clock()) json["clock"] = time->count();
  std::optional<PgnEvaluation> evaluation = reviewed_evaluation(node);
  if (!evaluation) evaluation = node.comment().evaluation();
  // PGN gives a checkmate no evaluation, but the graph should reach it.
  if (node.parent() != nullptr && node.parent()->comment().evaluation() &&
      node.position().is_checkmate()) {
    evaluation = PgnEvaluation::from_mate(0);
  }
  if (evaluation) json["evaluation"] = evaluation_json(*evaluation, node.position().turn());
}

// What both clocks showed at the start, if the record has the times of its moves.
std::optional<std::chrono::milliseconds> time_at_start(const PgnGame& record) {
  const Position& start = record.root().position();
  const bool joins_game_late = start.fullmove_number() > 1 || start.turn() == Color::black;
  if (joins_game_late && !is_played_here(record)) return std::nullopt;
  const PgnNode* first = record.root().next();
  const std::optional<TimeControl> control = time_control_of(record);
  if (first == nullptr || !first->comment().clock() || !control || clock_problem_of(record)) {
    return std::nullopt;
  }
  return Clock{*control}.time_left(Color::white);
}

Json nodes_json(const PgnGame& record) {
  Json nodes = Json::array();
  std::unordered_map<const PgnNode*, std::size_t> indices;
  for (const PgnNode* node = &record.root(); node != nullptr; node = node->next_in_tree()) {
    indices[node] = nodes.size();
    const Position& position = node->position();
    Json& json = nodes.emplace_back(Json::object());
    // Growing an ordered object copies every value in it.
    json.get_ref<Json::object_t&>().reserve(12);
    json["parent"] = node->parent() != nullptr ? Json(indices[node->parent()]) : Json{};
    json["fen"] = to_fen(position);
    if (position.is_chess960()) json["shredder_fen"] = to_fen(position, CastlingNotation::shredder);
    json["turn"] = to_string(position.turn());
    json["material"] = material_lead(position, Color::white);
    if (position.is_check()) json["check"] = to_string(position.king(position.turn()));
    if (const auto opening = opening_names()->at(position)) json["opening"] = opening_json(opening);
    if (node->parent() != nullptr) add_move(json, *node);
    add_annotations(json, *node);
  }
  nodes[0].erase("clock");
  if (const auto time = time_at_start(record)) nodes[0]["clock"] = time->count();
  return nodes;
}

// For the side that waits: from each piece to those of its own that it might have to take back on.
Json recaptures_json(const Position& position) {
  const SquareSet own = position.pieces(opposite(position.turn()));
  const SquareSet exposed = own & position.attacked_by(position.turn());
  Json steps = Json::array();
  for (const Square from : own) {
    // The piece that captures may be one that stands in the way now.
    for (const Square to : piece_attacks(*position.piece_at(from), from, own) & exposed) {
      steps.push_back({{"from", to_string(from)}, {"to", to_string(to)}});
    }
  }
  return steps;
}

Json name_json(const std::string& id) {
  const auto name = EntryId::from_text(id) ? std::nullopt : given_name(file_name_of(id));
  return value_or_null(name);
}

Json file_json(const std::string& id) {
  const std::optional<EntryId> entry = EntryId::from_text(id);
  if (!entry) return {};
  return {{"id", id_of_file(entry->file_name)}, {"number", entry->number}};
}

Json clock_json(const LiveGame& live) {
  const std::optional<Clock>& clock = live.game().clock();
  if (!clock) return {};
  return {{"white", clock->time_left(Color::white).count()},
          {"black", clock->time_left(Color::black).count()},
          {"delay", clock->delay_left().count()},
          {"running", live.is_clock_running() ? Json(to_string(clock->turn())) : Json{}}};
}

Json claim_json(const Game& game) {
  if (!game.claimable_draws().empty()) return {{"move", nullptr}};
  const std::vector<Move> moves = game.draw_claiming_moves();
  if (moves.empty()) return {};
  return {{"move", to_san(game.position(), moves.front())}};
}

Json review_summary_json(const PgnGame& record) {
  const std::optional<Review> review = Review::read_from(record);
  if (!review || review->moves().empty()) return {};
  return {{"plies", review->moves().size()},
          {"white", tally_json(MoveTally{*review, Color::white})},
          {"black", tally_json(MoveTally{*review, Color::black})},
          {"opening", named_opening_json(record)},
          {"turning_points", review->turning_points()}};
}

Json player_json(const LiveGame& live, Color color) {
  return {
      {"name",
       player_name(live.pgn().tag(color == Color::white ? "White" : "Black").value_or(""), color)},
      {"computer", live.players().is_computer(color)}};
}

}  // namespace

Json game_json(const LiveGame& live, const std::string& id, std::int64_t version) {
  const Game& game = live.game();
  const std::string notice = live.notice();
  Json tags = Json::object();
  for (const PgnTag& tag : live.pgn().tags()) tags[tag.name()] = tag.value();
  return {
      {"id", id},
      {"version", version},
      {"kind", to_string(live.record().kind())},
      {"name", name_json(id)},
      {"file", file_json(id)},
      {"played_here", is_played_here(live.pgn())},
      {"tags", std::move(tags)},
      {"chess960", game.position().is_chess960()},
      {"players",
       {{"white", player_json(live, Color::white)}, {"black", player_json(live, Color::black)}}},
      {"current", game.move_history().size()},
      {"thinking", live.is_computer_to_think()},
      {"clock", clock_json(live)},
      {"outcome", outcome_json(game.outcome())},
      {"draw_offer", game.draw_offer() ? Json(to_string(*game.draw_offer())) : Json{}},
      {"draw_claim", claim_json(game)},
      {"save_failure", value_or_null(live.save_failure())},
      {"notice", notice.empty() ? Json{} : Json(notice)},
      {"legal_moves", moves_json(game.position(), game.legal_moves())},
      {"castling_tries", castling_tries_json(game.position())},
      {"recaptures",
       live.is_computer_to_think() ? recaptures_json(game.position()) : Json::array()},
      {"review", review_summary_json(live.pgn())},
      {"nodes", nodes_json(live.pgn())}};
}

}  // namespace luft::app
