#pragma once

#include <luft/pgn/game.hpp>
#include <string>
#include <vector>

// The forms other than PGN in which `luft pgn export` writes a game.
namespace luft::app {

void append_jsonl(std::string& out, const PgnGame& game, const PgnReport& report);

// The columns are the usual tags, `extra_tags`, and then the moves.
std::string csv_header(const std::vector<std::string>& extra_tags);
void append_csv(std::string& out, const PgnGame& game, const std::vector<std::string>& extra_tags);

// One line for each position of the mainline, or for its last one.
void append_epd(std::string& out, const PgnGame& game, bool last_only);

}  // namespace luft::app
