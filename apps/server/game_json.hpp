#pragma once

#include <cstdint>
#include <string>

#include "common/json.hpp"
#include "common/live_game.hpp"

namespace luft::app {

// All that the page shows of a game, so that it has no rule to apply itself.
Json game_json(const LiveGame& live, const std::string& id, std::int64_t version);

}  // namespace luft::app
