#pragma once

#include <filesystem>
#include <luft/variant_pgn.hpp>
#include <optional>

#include "common/first_game.hpp"
#include "common/game_file.hpp"

// Making and opening games of a variant on disk. Whatever cannot be done throws a Failure.
namespace luft::app {

struct SavedVariant {
  variants::Game game;
  PgnGame header;  // its tags, with those that name the players
  // Where it is saved, which for a game that was loaded may differ from where it came from.
  GameFile file;
  bool is_encoding_guessed = false;  // as in FirstGame
  std::optional<std::string> clock_problem = {};

  [[nodiscard]] std::string text() const;
};

// A game dated today, with a new file name.
SavedVariant new_saved_variant(variants::Game game, const Players& players);

// The first game of a file, if that is in a variant. It goes on in the same file only if Luft would
// write that file just so. Otherwise it gets a new one.
std::optional<SavedVariant> read_saved_variant(const std::filesystem::path& file,
                                               const ReadOptions& options);

}  // namespace luft::app
