#include "common/review_json.hpp"

#include <cmath>

#include "common/opening_names.hpp"

namespace luft::app {

Json tally_json(const MoveTally& tally) {
  const std::optional<double> accuracy = tally.accuracy();
  return {{"accuracy", accuracy ? Json(std::round(*accuracy * 10) / 10) : Json{}},
          {"moves", tally.moves()},
          {"inaccuracies", tally.count(Judgement::inaccuracy)},
          {"mistakes", tally.count(Judgement::mistake)},
          {"blunders", tally.count(Judgement::blunder)}};
}

Json named_opening_json(const PgnGame& record) {
  const PgnNode* named = opening_names()->last_named(record.last());
  if (named == nullptr) return {};
  Json json = opening_json(opening_names()->at(named->position()));
  int plies = 0;
  for (const PgnNode* node = named->parent(); node != nullptr; node = node->parent()) ++plies;
  json["plies"] = plies;
  return json;
}

Json report_json(const PlayerReport& report, std::string_view player) {
  Json phases = Json::object();
  for (const Phase phase : {Phase::opening, Phase::middlegame, Phase::endgame}) {
    phases[std::string{to_string(phase)}] = tally_json(report.in(phase));
  }
  Json themes = Json::object();
  for (const auto& [theme, errors] : report.themes()) {
    themes[std::string{to_string(theme)}] = {{"allowed", errors.allowed()},
                                             {"missed", errors.missed()}};
  }
  Json openings = Json::array();
  for (const Color side : {Color::white, Color::black}) {
    for (const auto& [name, group] : report.openings(side)) {
      Json json{{"name", name}, {"color", to_string(side)}, {"games", group.games()}};
      json.update(tally_json(group.moves()));
      openings.push_back(std::move(json));
    }
  }
  return {{"player", player},
          {"games", report.games()},
          {"overall", tally_json(report.overall())},
          {"phases", std::move(phases)},
          {"themes", std::move(themes)},
          {"openings", std::move(openings)}};
}

}  // namespace luft::app
