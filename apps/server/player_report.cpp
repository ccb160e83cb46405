#include "server/player_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <luft/collection/name_matcher.hpp>
#include <luft/collection/ordered_work.hpp>
#include <luft/collection/tag_values.hpp>
#include <luft/files/fold.hpp>
#include <luft/pgn/reader.hpp>

#include "common/coaching.hpp"
#include "common/first_game.hpp"
#include "common/opening_names.hpp"
#include "common/review_json.hpp"
#include "common/text.hpp"
#include "server/api_error.hpp"
#include "server/game_folder.hpp"
#include "server/summaries.hpp"

namespace luft::app {
namespace {

struct PlayersGame {
  std::string id;
  PgnGame record;
  Color side;
};

// Nothing if the player is neither side or both, or the game is not one to learn from.
std::optional<Color> side_to_report(const PgnGame& record, const NameMatcher& player) {
  const Result<std::vector<Move>> moves = record.mainline_moves();
  if (!record.errors().empty() || kind_of(record) == GameKind::analysis || !moves ||
      moves->size() < 4) {
    return std::nullopt;
  }
  const auto is_player = [&](Color side) {
    return player.empty() ? !players_of(record).is_computer(side)
                          : player.matches(record.tag(side_name(side)).value_or(""));
  };
  if (is_player(Color::white) == is_player(Color::black)) return std::nullopt;
  return is_player(Color::white) ? Color::white : Color::black;
}

std::tuple<int, int, int, std::string_view> time_of(const PlayersGame& game) {
  const PgnGame& record = game.record;
  const Result<PartialDate> date =
      parse_date(record.tag("UTCDate").value_or(record.tag("Date").value_or("")));
  if (!date) return {};
  return {date->year(), date->month(), date->day(), record.tag("UTCTime").value_or("")};
}

// The oldest first: by the files' times, and within a file by the games' dates and then places.
std::deque<PlayersGame> latest_games(const std::filesystem::path& folder, const std::string& name,
                                     std::size_t most, const std::stop_token& stop) {
  const NameMatcher player{name.empty() ? std::vector<std::string>{} : std::vector{name},
                           fold_name};
  std::deque<PlayersGame> games;
  for (const std::filesystem::path& file : newest_game_files(folder)) {
    if (games.size() == most || stop.stop_requested()) break;
    std::deque<PlayersGame> found;
    PgnReader reader = PgnReader::from_text(content_of(file).value_or(""));
    std::size_t number = 0;
    while (std::optional<PgnGame> record = reader.next()) {
      ++number;
      const std::optional<Color> side = side_to_report(*record, player);
      if (!side) continue;
      PlayersGame game{EntryId{file.filename(), number}.text(), *std::move(record), *side};
      const auto place = std::ranges::upper_bound(found, time_of(game), {}, time_of);
      found.insert(place, std::move(game));
      if (found.size() + games.size() > most) found.pop_front();
    }
    if (number == 1 && !found.empty()) found.front().id = id_of_file(file);
    games.insert(games.begin(), std::move_iterator{found.begin()}, std::move_iterator{found.end()});
  }
  return games;
}

Json game_line_json(const PlayersGame& game, const Review& review) {
  const Color other = opposite(game.side);
  Json json{{"id", game.id},
            {"color", to_string(game.side)},
            {"opponent", player_name(game.record.tag(side_name(other)).value_or(""), other)},
            {"result", to_string(game.record.result())}};
  json.update(tally_json(MoveTally{review, game.side}));
  return json;
}

}  // namespace

std::shared_ptr<const PlayerReporter::Study> PlayerReporter::study(const PgnGame& record,
                                                                   Color side,
                                                                   const std::stop_token& stop) {
  std::string key = fmt::format("{} {}", to_string(side), to_fen(record.root().position()));
  for (const PgnNode* node : record.mainline()) key += ' ' + node->san();
  if (const std::scoped_lock lock{mutex_}; studies_.contains(key)) return studies_[key];

  const std::unique_ptr<Analyser> analyser = computer_->make_analyser();
  Review review = value_or_refuse(Review::of(record, *analyser, {.stop = stop}));
  if (!review.is_complete()) return nullptr;
  std::vector<Puzzle> puzzles =
      value_or_refuse(make_puzzles(review, *analyser, {.side = side, .stop = stop}));
  if (stop.stop_requested()) return nullptr;
  const std::scoped_lock lock{mutex_};
  if (studies_.size() == 1000) studies_.clear();
  return studies_[key] =
             std::make_shared<const Study>(Study{std::move(review), std::move(puzzles)});
}

void PlayerReporter::report(const std::string& player, std::size_t most_games,
                            const std::stop_token& stop, const Emit& emit) {
  const std::string set = player.empty() ? "My mistakes" : "Mistakes of " + player;
  if (const auto problem = name_problem(set)) throw ApiError{422, "bad-name", *problem};
  const std::deque<PlayersGame> games = latest_games(folder_, player, most_games, stop);
  if (games.empty()) {
    throw ApiError{404, "not-found",
                   player.empty()
                       ? "You have no game against the computer yet. Play one, or import your "
                         "games and give your name."
                       : fmt::format("There is no game of {} under Games. Import some first.",
                                     quoted_excerpt(player))};
  }
  using Work = OrderedWork<std::shared_ptr<const Study>>;
  Work work{[&, next = games.begin()]() mutable -> Work::Task {
    if (next == games.end()) return {};
    return [&, game = next++] { return study(game->record, game->side, stop); };
  }};

  PlayerReport habits;
  Json lines = Json::array();
  std::vector<SetPuzzle> puzzles;
  for (const PlayersGame& game : games) {
    emit({{"done", lines.size()}, {"total", games.size()}});
    const std::shared_ptr<const Study> found = work.next().value();
    if (!found) return;
    habits.add(found->review, game.side, opening_family(game.record));
    lines.push_back(game_line_json(game, found->review));
    for (const Puzzle& puzzle : found->puzzles) {
      SetPuzzle& added = puzzles.emplace_back(puzzle);
      added.puzzle.details() = {.id = added.id, .source = players_in(game.record)};
    }
  }
  sets_.add(set, puzzles);
  Json report = report_json(habits, player);
  report["each_game"] = std::move(lines);
  report["puzzles"] = puzzles.size();
  report["set"] = set;
  emit({{"report", std::move(report)}});
}

}  // namespace luft::app
