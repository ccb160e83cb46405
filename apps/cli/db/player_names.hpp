#pragma once

#include <luft/database/database.hpp>
#include <string>

// What to tell someone about the players whom a name fits.
namespace luft::app {

// A part of a name may fit several people, whose games would pass for one player's.
void print_players(const PlayerCounts& players);

// For a name that fits nobody: whom one of its words fits, or else the start of one.
std::string advice_on_name(const Database& database, std::string name);

}  // namespace luft::app
