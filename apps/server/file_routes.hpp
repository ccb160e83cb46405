#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/game_store.hpp"

namespace luft::app {

// The routes for whole files: importing, listing a file's games, renaming, deleting and restoring.
// Nothing if `path` is none of them.
std::optional<Json> answer_about_files(GameStore& games, bool is_post, std::string_view path,
                                       const std::string& body);

}  // namespace luft::app
