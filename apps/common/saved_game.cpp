#include "common/saved_game.hpp"

#include <fmt/format.h>

#include <fstream>
#include <luft/pgn/reader.hpp>
#include <luft/variant/catalog.hpp>

#include "common/failure.hpp"
#include "common/local_time.hpp"

namespace luft::app {
namespace {

namespace fs = std::filesystem;

bool is_in_progress(const fs::path& file) {
  std::ifstream in{file, std::ios::binary};
  const std::optional<PgnGame> pgn = PgnReader{in}.next();
  // Here the moves of a variant stay unread, which is its one error.
  const auto is_known_variant = [&] {
    return pgn->errors().front().code() == ErrorCode::unsupported_variant &&
           variants::Catalog{}.find(pgn->tag("Variant").value_or("")).has_value();
  };
  return pgn && (pgn->errors().empty() || is_known_variant()) &&
         pgn->result() == PgnResult::unfinished && kind_of(*pgn) == GameKind::game;
}

}  // namespace

SavedGame new_saved_game(Game game, const Players& players, GameKind kind, const fs::path& folder) {
  return {GameRecord{std::move(game), players, kind, local_time("%Y.%m.%d")}, GameFile{folder}};
}

SavedGame read_saved_game(const fs::path& file, const fs::path& folder,
                          const ReadOptions& options) {
  FirstGame first = read_first_game(file, options);
  return {std::move(first.record), GameFile{folder, file, std::move(first.rewritable_content)},
          first.is_encoding_guessed};
}

fs::path latest_saved_game() {
  // Unlike the server, the terminal follows links.
  const std::vector<fs::path> files = newest_game_files(games_folder(), [](const fs::path& file) {
    std::error_code missing;
    return has_pgn_ending(file) && is_regular_file(file, missing);
  });
  for (const fs::path& file : files) {
    if (is_in_progress(file)) return file;
  }
  if (!files.empty()) return files.front();
  throw Failure{ExitStatus::bad_call,
                fmt::format("There is no saved game in {}.", games_folder().string())};
}

LiveGame to_live_game(SavedGame saved, std::shared_ptr<const MoveChooser> chooser) {
  return {std::move(saved.record), std::make_unique<GameFile>(std::move(saved.file)),
          std::move(chooser), std::chrono::steady_clock::now};
}

}  // namespace luft::app
