#pragma once

#include <filesystem>
#include <luft/pgn/game.hpp>
#include <string>

#include "common/first_game.hpp"
#include "common/json.hpp"

// Taking in games from elsewhere.
namespace luft::app {

// What the reader had to repair stays with a game in this tag, since the rewritten text hides it.
inline constexpr std::string_view warning_tag = "ImportWarning";
PgnGame with_warnings_kept(PgnGame pgn);

// A user's file, which may be compressed or an archive.
struct Upload {
  std::string name;  // empty for a text that was pasted
  std::string bytes;
  ReadOptions options;
};

// Both return the report of docs/programmers/api.md, and throw an ApiError if no game can be taken.
// The second saves the games, as one PGN file in `folder`.
Json check_import(const Upload& upload);
Json import_games(const Upload& upload, const std::filesystem::path& folder);

}  // namespace luft::app
