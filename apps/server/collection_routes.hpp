#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/collections.hpp"
#include "server/game_store.hpp"
#include "server/reply.hpp"

namespace luft::app {

// The routes of docs/programmers/api.md. Nothing if `path` is none of them.
std::optional<Reply> answer_about_collections(Collections& collections, GameStore& games,
                                              bool is_post, std::string_view path,
                                              const std::string& body);

}  // namespace luft::app
