#pragma once

#include <string>
#include <string_view>

#include "common/first_game.hpp"

// Taking a route's path apart, from the front.
namespace luft::app {

// Up to the first slash.
std::string take_segment(std::string_view& path);
// LANGUAGE/ENCODING.
ReadOptions take_read_options(std::string_view& path);

}  // namespace luft::app
