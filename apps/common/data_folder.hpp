#pragma once

#include <filesystem>
#include <system_error>
#include <vector>

// Where games are kept, out of other users' sight.
namespace luft::app {

// $XDG_DATA_HOME/luft/games
std::filesystem::path games_folder();

// Closes `games_folder()` and its parent to other users, if they exist. Release 1.0.0 left them
// open.
void make_games_folder_private();

// Makes the folder and its missing parents for this user alone. Those that exist stay as they are.
std::error_code create_private_folder(const std::filesystem::path& folder);

// Whether its name ends in .pgn, in any case.
bool has_pgn_ending(const std::filesystem::path& file);
// A plain file with that ending. A link could lead out of the folder, and a pipe would block.
bool is_game_file(const std::filesystem::path& file);
// All of them, the one that was written last first.
std::vector<std::filesystem::path> newest_game_files(
    const std::filesystem::path& folder,
    bool (*is_wanted)(const std::filesystem::path&) = is_game_file);

}  // namespace luft::app
