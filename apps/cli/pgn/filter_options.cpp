#include "cli/pgn/filter_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <luft/core/printable.hpp>
#include <luft/files/fold.hpp>

#include "common/opening_names.hpp"

namespace luft::app {
namespace {

std::vector<std::string> ending_names() {
  std::vector<std::string> names;
  for (const Ending ending : board_endings()) names.emplace_back(to_string(ending));
  return names;
}

Ending ending_named(const std::string& name) {
  return *std::ranges::find(board_endings(), name, [](Ending ending) { return to_string(ending); });
}

Failure bad_value(std::string_view option, std::string_view value, std::string_view wanted) {
  return {ExitStatus::bad_call,
          fmt::format("{}: {} is not {}.", option, quoted_excerpt(value), wanted)};
}

template <class T>
T value_of_option(std::string_view option, Result<T> read) {
  if (read) return *read;
  throw Failure{ExitStatus::bad_call, fmt::format("{}: {}", option, read.error().message())};
}

TagTest tag_test(const std::string& text) {
  const std::size_t sign = text.find_first_of("=~");
  if (sign == 0 || sign == std::string::npos)
    throw bad_value("--tag", text, "NAME=VALUE or NAME~TEXT");
  return {text.substr(0, sign), text.substr(sign + 1),
          text[sign] == '=' ? TagTest::Kind::equals : TagTest::Kind::contains};
}

}  // namespace

void FilterOptions::add_to(Command command) {
  constexpr int most = 999'999'999;
  command.option("--player", criteria_.players, "Only games where a player's name has this in it")
      .value_name("NAME");
  command.option("--white", criteria_.whites, "The same, for White").value_name("NAME");
  command.option("--black", criteria_.blacks, "The same, for Black").value_name("NAME");
  command.option("--winner", criteria_.winners, "The same, for the winner").value_name("NAME");
  command.option("--loser", criteria_.losers, "The same, for the loser").value_name("NAME");
  command.option("--result", results_, "Only games that end 1-0, 0-1, 1/2-1/2 or *")
      .value_name("RESULT");
  command.option("--min-rating", criteria_.min_rating, "Both players are rated at least this")
      .range(0, most);
  command.option("--max-rating", criteria_.max_rating, "Both players are rated at most this")
      .range(0, most);
  command.option("--since", since_, "Played in or after 1972, 1972.07 or 1972.07.23")
      .value_name("DATE");
  command.option("--until", until_, "Played in or before that year, month or day")
      .value_name("DATE");
  command.option("--tag", tags_, "A tag is a value (ECO=B90) or has it in it (Event~blitz)")
      .value_name("TEST");
  command.option("--min-plies", criteria_.min_plies, "The mainline is at least this long")
      .range(0, most);
  command.option("--max-plies", criteria_.max_plies, "The mainline is at most this long")
      .range(0, most);
  command
      .option("--ending", endings_,
              "The last position is checkmate, stalemate, insufficient-material, dead-position, "
              "threefold-repetition, fivefold-repetition, fifty-moves or seventy-five-moves")
      .choices(ending_names())
      .value_name("NAME");
  command.option("--position", positions_, "The mainline reaches this position: a FEN, or moves")
      .value_name("FEN");
  command
      .option("--material", materials_,
              "The mainline has these pieces: KRPvKR, or KRP*vKRP* with any pawns")
      .value_name("PIECES");
  command.option("--eco", ecos_, "The opening, by its moves, has such a code: B90 or B20-B99")
      .value_name("CODES");
  command.option("--opening", criteria_.openings, "The opening's name has this in it")
      .value_name("NAME");
}

GameCriteria FilterOptions::criteria(Language language) const {
  GameCriteria criteria = criteria_;
  if (since_) criteria.since = value_of_option("--since", parse_date(*since_));
  if (until_) criteria.until = value_of_option("--until", parse_date(*until_));
  for (const std::string& text : results_) {
    const std::optional<PgnResult> result = parse_pgn_result(text);
    if (!result) throw bad_value("--result", text, "1-0, 0-1, 1/2-1/2 or *");
    criteria.results.push_back(*result);
  }
  for (const std::string& text : tags_) criteria.tags.push_back(tag_test(text));
  for (const std::string& name : endings_) criteria.endings.push_back(ending_named(name));
  for (const std::string& text : positions_) {
    criteria.positions.push_back(
        value_of_option("--position", PositionPattern::parse(text, language)));
  }
  for (const std::string& text : materials_) {
    criteria.materials.push_back(value_of_option("--material", MaterialPattern::parse(text)));
  }
  for (const std::string& text : ecos_) {
    criteria.ecos.push_back(value_of_option("--eco", EcoRange::parse(text)));
  }
  if (!ecos_.empty() || !criteria.openings.empty()) criteria.opening_table = opening_names();
  return criteria;
}

GameFilter FilterOptions::filter(Language language) const {
  return GameFilter{criteria(language), fold_name};
}

}  // namespace luft::app
