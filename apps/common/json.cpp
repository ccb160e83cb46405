#include "common/json.hpp"

#include <cmath>
#include <luft/variant/square_set.hpp>

namespace luft::app {

Json error_json(const Error& error) {
  Json squares = Json::array();
  for (const auto square : variants::squares_of(error)) squares.push_back(to_string(square));
  return {{"code", to_string(error.code())}, {"message", error.message()}, {"squares", squares}};
}

std::string json_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json score_json(Score score) {
  if (const auto moves = score.mate()) return {{"mate", *moves}};
  return {{"centipawns", score.centipawns().value_or(0)}};
}

Json human_moves_json(const Position& position, const std::vector<HumanMove>& moves) {
  Json list = Json::array();
  for (const HumanMove& each : moves) {
    list.push_back(move_json(position, each.move()));
    list.back()["probability"] = std::round(each.probability() * 1e6) / 1e6;
  }
  return list;
}

Json opening_json(const std::optional<Opening>& opening) {
  if (!opening) return {};
  return {{"eco", opening->eco()}, {"name", opening->name()}};
}

}  // namespace luft::app
