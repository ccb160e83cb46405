#pragma once

#include <cstdint>
#include <string>

#include "common/command_line.hpp"

namespace luft::app {

void add_pgn_check(Command pgn);
void add_pgn_export(Command pgn);

// "1 game" or "2 games".
inline std::string counted_games(std::uint64_t count) {
  return std::to_string(count) + (count == 1 ? " game" : " games");
}

}  // namespace luft::app
