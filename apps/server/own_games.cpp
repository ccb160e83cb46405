#include "server/own_games.hpp"

#include <fmt/format.h>

#include <luft/pgn/reader.hpp>
#include <luft/pgn/writer.hpp>
#include <sstream>

#include "common/first_game.hpp"
#include "common/number.hpp"
#include "server/api_error.hpp"
#include "server/game_folder.hpp"

namespace luft::app {
namespace {

// A game's place among the ids. The database numbers only those that are no duplicates.
constexpr std::string_view place_tag = "LuftPlace";

// Writes a game without its annotations, so that a change to those changes nothing here.
struct ScoreWriter final : PgnWriter {
  ScoreWriter() : PgnWriter({.comments = false, .variations = false, .nags = false}) {}

  void begin_game() override {
    head = {};
    PgnWriter::begin_game();
  }
  void tag(std::string_view name, std::string_view value) override {
    if (name == "Event" || name == "Site" || name == kind_tag) head.set_tag(name, value).value();
    if (name != place_tag) PgnWriter::tag(name, value);
  }

  PgnGame head;  // the tags that tell its kind
};

}  // namespace

std::vector<OwnGames::Score> OwnGames::games_in(const std::filesystem::path& file) {
  std::vector<Score> games;
  PgnReader reader = PgnReader::from_text(content_of(file).value_or(""));
  std::size_t number = 0;
  for (ScoreWriter writer; reader.visit_next(writer); writer.text().clear()) {
    const std::string id = EntryId{file.filename(), ++number}.text();
    if (writer.error() || kind_of(writer.head) == GameKind::analysis) continue;
    // Two games against the computer may agree in every move and tag, and are still two.
    const std::string mark = is_played_here(writer.head)
                                 ? fmt::format("[GameId \"{}\"]\n", std::hash<std::string>{}(id))
                                 : "";
    games.push_back({id, mark + writer.text()});
  }
  if (number == 1 && !games.empty()) games.front().id = id_of_file(file);
  return games;
}

bool OwnGames::refresh() {
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator{folder_, error}) {
    if (!is_game_file(entry.path())) continue;
    const FileStamp stamp = FileStamp::of(entry.path());
    ReadFile& known = files_[entry.path()];
    if (known.stamp == stamp) continue;
    std::vector<Score> games = games_in(entry.path());
    is_outdated_ |= games != known.games;
    known = {stamp, std::move(games)};
  }
  is_outdated_ |=
      std::erase_if(files_, [](const auto& file) { return !is_game_file(file.first); }) > 0;
  if (is_outdated_) rebuild();
  return std::exchange(is_outdated_, false);
}

void OwnGames::rebuild() {
  std::vector<std::string> ids;
  std::stringstream text;
  for (const auto& [path, file] : files_) {
    for (const Score& game : file.games) {
      text << fmt::format("[{} \"{}\"]\n", place_tag, ids.size()) << game.pgn;
      ids.push_back(game.id);
    }
  }
  Database database = Database::in_memory();
  value_or_refuse(database.add(text));
  database_ = std::move(database);
  ids_ = std::move(ids);
}

std::string OwnGames::id_of_game(std::uint64_t number) const {
  const PgnGame game = value_or_refuse(database_.game(number));
  return ids_.at(whole_number<std::size_t>(game.tag(place_tag).value()).value());
}

}  // namespace luft::app
