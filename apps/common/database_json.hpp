#pragma once

#include <luft/database/database.hpp>

#include "common/json.hpp"

// What `luft db` and the server say of a database. docs/programmers/json.md describes the keys.
namespace luft::app {

// {"games", "white", "draws", "black"}
Json tally_json(const ResultTally& tally);
// `position` is the one by which the game was found, if any.
Json game_summary_json(const GameSummary& game, const std::optional<Position>& position);
Json exploration_json(const Exploration& found, const Position& position,
                      const std::optional<Opening>& opening);
Json import_json(const ImportTotals& totals);

}  // namespace luft::app
