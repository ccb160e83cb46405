#include "common/players.hpp"

#include <fmt/format.h>

#include <luft/engine/rating.hpp>

#include "common/number.hpp"

namespace luft::app {
namespace {

constexpr std::string_view name_with_level = "Luft level ";
constexpr std::string_view name_with_rating = "Luft rated ";
constexpr std::array<std::string_view, 2> name_tags{"White", "Black"};
constexpr std::array<std::string_view, 2> type_tags{"WhiteType", "BlackType"};
constexpr std::array<std::string_view, 2> level_tags{"LuftWhiteLevel", "LuftBlackLevel"};
constexpr std::string_view seed_tag = "LuftSeed";
constexpr std::string_view ladder_tag = "LuftLadderGame";
constexpr std::string_view resign_tag = "LuftMayResign";

std::optional<int> number_after(std::string_view start, std::optional<std::string_view> text,
                                int least, int most) {
  if (!text || !text->starts_with(start)) return std::nullopt;
  const int number = whole_number<std::uint16_t>(text->substr(start.size())).value_or(0);
  return number >= least && number <= most ? std::optional{number} : std::nullopt;
}

// False for a human, and then it leaves `players` alone.
bool read_strength(const PgnGame& pgn, std::size_t side, Players& players) {
  const std::optional<std::string_view> name = pgn.tag(name_tags[side]);
  const std::optional<std::string_view> others_level = pgn.tag(level_tags[side]);
  if (const auto level = others_level ? number_after("", others_level, min_level, max_level)
                                      : number_after(name_with_level, name, min_level, max_level)) {
    players.choose_level(*level);
    if (others_level) players.engine = name.value_or("?");
    return true;
  }
  const auto rating = number_after(name_with_rating, name, min_rating, max_rating);
  if (rating) players.choose_rating(*rating);
  return rating.has_value();
}

void set_or_remove(PgnGame& pgn, std::string_view tag, std::optional<int> number) {
  if (number) {
    pgn.set_tag(tag, std::to_string(*number)).value();
  } else {
    pgn.remove_tag(tag);
  }
}

}  // namespace

void Players::choose_level(int chosen) {
  level = chosen;
  rating = ladder_game = std::nullopt;
}

void Players::choose_rating(int chosen) {
  choose_level(level_near(chosen));
  rating = chosen;
}

std::string Players::strength() const {
  return rating ? fmt::format("rated {}", *rating) : fmt::format("level {}", level);
}

Players players_of(const PgnGame& pgn) {
  Players players;
  players.seed = whole_number<std::uint64_t>(pgn.tag(seed_tag).value_or("")).value_or(0);
  for (std::size_t side = 0; side < 2; ++side)
    players.computer[side] = read_strength(pgn, side, players);
  if (players.rating) players.ladder_game = number_after("", pgn.tag(ladder_tag), 1, 65535);
  players.may_resign = pgn.tag(resign_tag) == "1";
  return players;
}

void write_player_tags(PgnGame& pgn, const Players& players) {
  for (std::size_t side = 0; side < 2; ++side) {
    if (players.computer[side]) {
      if (players.engine.empty()) {
        pgn.set_tag(name_tags[side], "Luft " + players.strength()).value();
        pgn.remove_tag(level_tags[side]);
      } else {
        pgn.set_tag(name_tags[side], players.engine).value();
        pgn.set_tag(level_tags[side], std::to_string(players.level)).value();
      }
      pgn.set_tag(type_tags[side], "program").value();
      pgn.set_tag(seed_tag, std::to_string(players.seed)).value();
      set_or_remove(pgn, ladder_tag, players.ladder_game);
      set_or_remove(pgn, resign_tag, players.may_resign ? std::optional{1} : std::nullopt);
    } else if (Players recorded; read_strength(pgn, side, recorded)) {
      pgn.remove_tag(level_tags[side]);
      pgn.remove_tag(name_tags[side]);
      pgn.remove_tag(type_tags[side]);
    }
  }
}

void release_computer(PgnGame& pgn) {
  for (std::size_t side = 0; side < 2; ++side) {
    pgn.remove_tag(level_tags[side]);
    if (Players recorded; read_strength(pgn, side, recorded)) {
      pgn.set_tag(name_tags[side], "Luft, " + recorded.strength()).value();
    }
  }
}

}  // namespace luft::app
