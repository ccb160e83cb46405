#pragma once

#include <luft/core/error.hpp>
#include <luft/engine/analysis.hpp>
#include <luft/engine/human_moves.hpp>
#include <luft/notation/move_text.hpp>
#include <luft/openings/opening_table.hpp>
#include <nlohmann/json.hpp>
#include <string>

namespace luft::app {

// Keeps its keys in the order in which they were added.
using Json = nlohmann::ordered_json;

template <class T>
Json value_or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json{};
}

// {"code": ..., "message": ..., "squares": [...]}
Json error_json(const Error& error);

// One line with its newline. Bytes that are not UTF-8 become U+FFFD.
std::string json_line(const Json& json);

// {"centipawns": ...} or {"mate": ...}
Json score_json(Score score);

// {"uci", "san"}
template <class AnyPosition, class AnyMove>
Json move_json(const AnyPosition& position, AnyMove move) {
  return {{"uci", to_uci(position, move)}, {"san", to_san(position, move)}};
}

// [{"uci", "san", "probability"}]
Json human_moves_json(const Position& position, const std::vector<HumanMove>& moves);

// {"eco", "name"}, or null.
Json opening_json(const std::optional<Opening>& opening);

}  // namespace luft::app
