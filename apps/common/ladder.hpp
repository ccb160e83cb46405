#pragma once

#include <filesystem>

#include "common/players.hpp"

// An opponent whose rating follows a player's results. All that it knows is in the saved games.
namespace luft::app {

// Gives `players` the rating that the last finished ladder game in `folder` calls for.
void join_ladder(Players& players, const std::filesystem::path& folder);

}  // namespace luft::app
