#pragma once

#include <filesystem>

#include "common/move_chooser.hpp"
#include "server/reply.hpp"

namespace luft::app {

// The routes of docs/programmers/api.md, over the games in `folder`.
ApiHandler make_api(const std::filesystem::path& folder, std::shared_ptr<const Computer> computer);

}  // namespace luft::app
