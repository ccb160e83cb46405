#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "common/file_content.hpp"
#include "common/game_record.hpp"

// Reading the game that a file starts with.
namespace luft::app {

// How a file that is not Luft's own may be written.
struct ReadOptions {
  Language language = Language::english;
  std::string encoding{};  // as iconv names it; if empty, the reader takes the bytes as they are
};

struct FirstGame {
  GameRecord record;
  // The file's bytes, if rewriting it loses nothing: no other game, nothing that the reader had to
  // repair, and no encoding or piece letters but Luft's own.
  std::optional<std::string> rewritable_content;
  // Whether the file is not UTF-8 or UTF-16, and nobody named its encoding.
  bool is_encoding_guessed;
};

// Throws a Failure if there is none that can be played on.
FirstGame read_first_game(const std::filesystem::path& file, const ReadOptions& options = {});
// The same for `bytes`, which are all or a part of `file`. Without them, the file is streamed.
FirstGame first_game_in(const std::optional<std::string>& bytes, const std::filesystem::path& file,
                        const ReadOptions& options = {});

}  // namespace luft::app
