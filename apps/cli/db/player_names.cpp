#include "cli/db/player_names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <luft/core/printable.hpp>
#include <luft/files/fold.hpp>
#include <sstream>

#include "cli/db/commands.hpp"
#include "cli/pgn/commands.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"

namespace luft::app {
namespace {

// Those with the most games first.
std::vector<std::pair<std::string, std::uint64_t>> by_games(const PlayerCounts& players) {
  std::vector<std::pair<std::string, std::uint64_t>> sorted{players.begin(), players.end()};
  std::stable_sort(sorted.begin(), sorted.end(),
                   [](const auto& a, const auto& b) { return a.second > b.second; });
  return sorted;
}

std::string players_text(const PlayerCounts& players) {
  constexpr std::size_t most_named = 8;
  const auto sorted = by_games(players);
  std::vector<std::string> parts;
  for (const auto& [name, games] : std::span{sorted}.first(std::min(sorted.size(), most_named))) {
    parts.push_back(fmt::format("{} ({})", printable(name), counted_games(games)));
  }
  if (sorted.size() > most_named)
    parts.push_back(fmt::format("{} more", sorted.size() - most_named));
  return fmt::to_string(fmt::join(parts, "; "));
}

// The players whom any of `names` fits.
PlayerCounts players_named(const Database& database, const std::vector<std::string>& names) {
  const NameMatcher matcher{names, fold_name};
  GameSelection games = database.select(GameFilter{{.players = names}, fold_name});
  PlayerCounts players;
  for (const Color side : {Color::white, Color::black}) {
    for (const auto& [name, count] : value_or_file_failure(games.players(side))) {
      if (matcher.matches(name)) players[name] += count;
    }
  }
  return players;
}

// The first `letters` of UTF-8 text.
std::string start_of(const std::string& word, std::size_t letters) {
  const auto is_past_them = [&](unsigned char byte) {
    return (byte & 0xC0) != 0x80 && letters-- == 0;
  };
  return {word.begin(), std::find_if(word.begin(), word.end(), is_past_them)};
}

}  // namespace

void print_players(const PlayerCounts& players) {
  if (players.size() == 1) return print(players_text(players) + ".\n");
  print(fmt::format("Counted together: {}.\n", players_text(players)));
  const std::string first = by_games(players).front().first;
  const NameMatcher matcher{{first}, fold_name};
  const auto fits = [&](const auto& player) { return matcher.matches(player.first); };
  if (std::ranges::count_if(players, fits) == 1) {
    print(fmt::format("If these are different people, give more of the name, such as \"{}\".\n",
                      printable(first)));
  } else {
    print(
        fmt::format("If these are different people, --tag \"White={0}\" keeps one spelling's games "
                    "as White, and --tag \"Black={0}\" those as Black.\n",
                    printable(first)));
  }
}

std::string advice_on_name(const Database& database, std::string name) {
  constexpr std::size_t shortest = 3;
  std::ranges::replace(name, ',', ' ');
  std::istringstream text{name};
  std::vector<std::string> words{std::istream_iterator<std::string>{text}, {}};
  std::erase_if(words, [](const std::string& word) { return word.size() < shortest; });
  std::vector<std::string> starts = words;
  for (std::string& start : starts) start = start_of(start, shortest);
  for (const std::vector<std::string>& parts : {words, starts}) {
    const PlayerCounts players = parts.empty() ? PlayerCounts{} : players_named(database, parts);
    if (!players.empty()) return fmt::format("Try one of these names: {}.", players_text(players));
  }
  return "Try the surname alone, or a part of it.";
}

}  // namespace luft::app
