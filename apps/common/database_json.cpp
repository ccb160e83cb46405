#include "common/database_json.hpp"

#include <fmt/format.h>

namespace luft::app {
namespace {

// "1972", "1972.07" or "1972.07.23"
Json date_json(std::optional<PartialDate> date) {
  if (!date) return nullptr;
  std::string text = fmt::format("{:04}", date->year());
  for (const int part : {date->month(), date->day()}) {
    if (part != 0) text += fmt::format(".{:02}", part);
  }
  return text;
}

}  // namespace

Json tally_json(const ResultTally& tally) {
  return {{"games", tally.games()},
          {"white", tally.wins(Color::white)},
          {"draws", tally.draws()},
          {"black", tally.wins(Color::black)}};
}

Json game_summary_json(const GameSummary& game, const std::optional<Position>& position) {
  Json json{{"number", game.number()},
            {"white", game.tag("White").value_or("?")},
            {"black", game.tag("Black").value_or("?")},
            {"white_rating", value_or_null(game.rating(Color::white))},
            {"black_rating", value_or_null(game.rating(Color::black))},
            {"result", to_string(game.result())},
            {"date", date_json(game.date())},
            {"event", game.tag("Event").value_or("?")},
            {"plies", game.plies()}};
  if (position) {
    json["plies_before"] = value_or_null(game.plies_before());
    json["move"] = game.next_move() ? move_json(*position, *game.next_move()) : Json(nullptr);
  }
  return json;
}

Json exploration_json(const Exploration& found, const Position& position,
                      const std::optional<Opening>& opening) {
  Json json = tally_json(found.tally());
  json["opening"] = opening_json(opening);
  json["moves"] = Json::array();
  for (const ExploredMove& move : found.moves()) {
    Json& entry = json["moves"].emplace_back(move_json(position, move.move()));
    entry.update(tally_json(move.tally()));
    entry["score"] = value_or_null(move.tally().score(position.turn()));
    entry["average_rating"] = value_or_null(move.average_rating());
    entry["last_year"] = value_or_null(move.last_year());
  }
  json["top_games"] = Json::array();
  for (const GameSummary& game : found.top_games()) {
    json["top_games"].push_back(game_summary_json(game, position));
  }
  return json;
}

Json import_json(const ImportTotals& totals) {
  return {{"read", totals.read()},
          {"added", totals.added()},
          {"duplicates", totals.duplicates()},
          {"with_errors", totals.with_errors()},
          {"of_other_variants", totals.of_other_variants()}};
}

}  // namespace luft::app
