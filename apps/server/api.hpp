#pragma once

#include <filesystem>

#include "server/reply.hpp"

namespace luft::app {

// The routes of docs/api.md, over the games in `folder`.
ApiHandler make_api(const std::filesystem::path& folder);

}  // namespace luft::app
