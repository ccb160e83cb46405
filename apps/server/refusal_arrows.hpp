#pragma once

#include <luft/core/position.hpp>
#include <string_view>

#include "server/api_error.hpp"

namespace luft::app {

// The refusal of the move `text`, with "arrows" that show on the board what forbids it.
ApiError move_refusal(const Position& position, std::string_view text, const Error& error);

}  // namespace luft::app
