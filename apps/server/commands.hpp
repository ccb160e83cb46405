#pragma once

#include <optional>
#include <string_view>

#include "server/request_body.hpp"
#include "server/session.hpp"

// Each returns the game's new state, or nothing if it knows no command of that name.
namespace luft::app {

// Moving, taking back, resigning, draws and saving.
std::optional<Json> run_game_command(Session& session, std::string_view name,
                                     const RequestBody& body);

// Variations and comments.
std::optional<Json> run_tree_command(Session& session, std::string_view name,
                                     const RequestBody& body);

}  // namespace luft::app
