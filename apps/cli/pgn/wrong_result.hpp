#pragma once

#include <optional>
#include <string>

#include "pgn/parser.hpp"

namespace luft::app {

// Why the Laws contradict the result of the game that `parser` has just read, if they do.
std::optional<std::string> why_result_is_wrong(const detail::PgnParser& parser);

}  // namespace luft::app
