#pragma once

#include "common/saved_game.hpp"
#include "server/request_body.hpp"

// The choices for a new game.
namespace luft::app {

// The FEN of a request, or that of the usual start.
std::string fen_in(const RequestBody& body);

// The game that a request describes. It is not saved yet.
SavedGame game_in(const RequestBody& body, const std::filesystem::path& folder);

// The rating of each level, and that of the opponent who follows your results. Another engine has
// neither.
Json opponents_json(const std::filesystem::path& folder, const Computer& computer);

}  // namespace luft::app
