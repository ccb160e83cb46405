#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <luft/model/game.hpp>
#include <optional>
#include <string>
#include <utility>
#include <vector>

// Games on disk, as ordinary PGN. Whatever cannot be done throws a Failure.
namespace luft::app {

// Who plays which side.
struct Seats {
  std::array<bool, 2> computer{false, true};  // White, Black
  int level = 2;
  std::uint64_t seed = 0;

  [[nodiscard]] bool is_computer(Color color) const {
    return computer[static_cast<std::size_t>(color)];
  }
};

struct SavedGame {
  Game game;
  Seats seats;
  // Where it is saved, which for a game that was loaded may differ from where it came from.
  std::filesystem::path file;
  // The tags that do not follow from the game: Event, Date, the names of humans, and so on.
  std::vector<std::pair<std::string, std::string>> tags;
};

// A game dated today, with a new file name in the data folder.
SavedGame new_saved_game(Game game, const Seats& seats);

// The first game of a file. It goes on in the same file only if rewriting that loses nothing: no
// other game, comment or variation. Otherwise it gets a new one.
SavedGame read_saved_game(const std::filesystem::path& file);

// Atomic and synced.
void write_saved_game(const SavedGame& saved, const std::filesystem::path& file);

// $XDG_DATA_HOME/luft/games
std::filesystem::path games_folder();

// The file in that folder that was written last.
std::filesystem::path latest_saved_game();

bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);

// Refuses a file that already holds something.
void require_unused(const std::filesystem::path& file);

}  // namespace luft::app
