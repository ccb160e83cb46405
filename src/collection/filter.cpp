#include <algorithm>
#include <luft/adjudication/winnability.hpp>
#include <luft/collection/filter.hpp>

#include "collection/date.hpp"
#include "collection/tags.hpp"
#include "core/draw_rules.hpp"
#include "core/text.hpp"

namespace luft {
namespace {

using namespace detail;

template <class Items, class Test>
bool has_any(const Items& items, Test test) {
  return std::any_of(items.begin(), items.end(), test);
}

bool is_within(int number, std::optional<int> least, std::optional<int> most) {
  return number >= least.value_or(number) && number <= most.value_or(number);
}

std::size_t occurrences_of_last(std::span<const Position> line) {
  std::size_t times = 1;
  for_each_repetition(
      line.back(), line.size() - 1, [&](std::size_t ply) -> const Position& { return line[ply]; },
      [&](std::size_t) { ++times; });
  return times;
}

bool ends_in(std::span<const Position> line, Ending ending) {
  const Position& last = line.back();
  switch (ending) {
    case Ending::checkmate: return last.is_checkmate();
    case Ending::stalemate: return last.is_stalemate();
    case Ending::insufficient_material: return last.is_insufficient_material();
    case Ending::dead_position:
      return is_plainly_dead(last) && !last.is_stalemate() && !last.is_insufficient_material();
    case Ending::threefold_repetition: return occurrences_of_last(line) >= occurrences_to_claim;
    case Ending::fivefold_repetition: return occurrences_of_last(line) >= occurrences_to_end;
    case Ending::fifty_moves:
      return last.halfmove_clock() >= quiet_plies_to_claim && !last.is_checkmate();
    case Ending::seventy_five_moves:
      return last.halfmove_clock() >= quiet_plies_to_end && !last.is_checkmate();
    default: return false;
  }
}

bool has_material(std::span<const Position> line, const MaterialPattern& material) {
  int plies = 0;
  for (const Position& position : line) {
    plies = material.matches(position) ? plies + 1 : 0;
    if (plies == 2) break;
  }
  return plies > 0;
}

}  // namespace

GameFilter::GameFilter(GameCriteria criteria, const NameFolding& fold)
    : criteria_(std::move(criteria)),
      fold_(fold),
      players_(criteria_.players, fold),
      whites_(criteria_.whites, fold),
      blacks_(criteria_.blacks, fold),
      winners_(criteria_.winners, fold),
      losers_(criteria_.losers, fold) {
  for (TagTest& test : criteria_.tags) test = {lower_case(test.name), fold(test.value), test.kind};
  for (std::string& name : criteria_.openings) name = fold(name);
}

bool GameFilter::empty() const noexcept {
  const GameCriteria& c = criteria_;
  return players_.empty() && whites_.empty() && blacks_.empty() && winners_.empty() &&
         losers_.empty() && c.results.empty() && !c.min_rating && !c.max_rating && !c.since &&
         !c.until && c.tags.empty() && !c.min_plies && !c.max_plies && !needs_positions();
}

bool GameFilter::needs_positions() const noexcept {
  return !criteria_.endings.empty() || !criteria_.positions.empty() ||
         !criteria_.materials.empty() || !criteria_.ecos.empty() || !criteria_.openings.empty();
}

FilterVerdict GameFilter::judge(const PgnGame& game) const {
  const TagList tags = tags_of(game);
  FilterVerdict verdict = judge_tags(tags);
  if (!verdict.passes()) return verdict;

  std::vector<Position> mainline;
  int plies = -1;
  for (const PgnNode* node = &game.root(); node != nullptr; node = node->next(), ++plies) {
    if (needs_positions()) mainline.push_back(node->position());
  }
  return FilterVerdict{accepts_moves(tags, game.result(), plies, mainline)};
}

FilterVerdict GameFilter::judge_tags(Tags tags) const {
  // Only a finished result in the tag is final.
  const PgnResult tagged =
      parse_pgn_result(value_of(tags, "Result")).value_or(PgnResult::unfinished);
  if (!accepts_players(tags) ||
      (tagged != PgnResult::unfinished && !accepts_result(tags, tagged)) ||
      !accepts_tag_tests(tags)) {
    return FilterVerdict{false};
  }
  FilterVerdict rated = judge_ratings(tags);
  if (!rated.passes() && !rated.is_unclear()) return rated;
  FilterVerdict dated = judge_date(tags);
  return dated.passes() ? std::move(rated) : std::move(dated);
}

bool GameFilter::accepts_players(Tags tags) const {
  const std::string_view white = value_of(tags, "White");
  const std::string_view black = value_of(tags, "Black");
  const auto has_played = [&](const NameMatcher& names) {
    return names.empty() || names.matches(white) || names.matches(black);
  };
  return has_played(players_) && has_played(winners_) && has_played(losers_) &&
         (whites_.empty() || whites_.matches(white)) && (blacks_.empty() || blacks_.matches(black));
}

bool GameFilter::accepts_result(Tags tags, PgnResult result) const {
  const bool white_wins = result == PgnResult::white_wins;
  const auto names = [&](const NameMatcher& wanted, bool is_white) {
    return wanted.empty() || ((white_wins || result == PgnResult::black_wins) &&
                              wanted.matches(value_of(tags, is_white ? "White" : "Black")));
  };
  const std::vector<PgnResult>& results = criteria_.results;
  return (results.empty() || std::count(results.begin(), results.end(), result) > 0) &&
         names(winners_, white_wins) && names(losers_, !white_wins);
}

bool GameFilter::accepts_tag_tests(Tags tags) const {
  const auto passes = [&](const TagTest& test) {
    return has_any(tags, [&](const auto& tag) {
      if (tag.first.size() != test.name.size() || lower_case(tag.first) != test.name) return false;
      const std::string value = fold_(tag.second);
      return test.kind == TagTest::Kind::equals ? value == test.value
                                                : value.find(test.value) != std::string::npos;
    });
  };
  const std::vector<TagTest>& tests = criteria_.tags;
  return std::all_of(tests.begin(), tests.end(), [&](const TagTest& needed) {
    return has_any(tests,
                   [&](const TagTest& test) { return test.name == needed.name && passes(test); });
  });
}

bool GameFilter::accepts_rating(int rating) const noexcept {
  return rating != 0 && is_within(rating, criteria_.min_rating, criteria_.max_rating);
}

bool GameFilter::accepts_date(PartialDate date) const noexcept {
  return !date.is_before(criteria_.since.value_or(date)) &&
         !criteria_.until.value_or(date).is_before(date);
}

bool GameFilter::accepts_length(int plies) const noexcept {
  return is_within(plies, criteria_.min_plies, criteria_.max_plies);
}

FilterVerdict GameFilter::judge_ratings(Tags tags) const {
  FilterVerdict verdict{true};
  if (!criteria_.min_rating && !criteria_.max_rating) return verdict;
  for (const std::string_view name : {"WhiteElo", "BlackElo"}) {
    const std::optional<int> rating = parse_rating(value_of(tags, name));
    if (!rating) {
      verdict = unclear(tags, name);
    } else if (!accepts_rating(*rating)) {
      return FilterVerdict{false};
    }
  }
  return verdict;
}

// A date that can be read in several ways decides only where they all agree.
FilterVerdict GameFilter::judge_date(Tags tags) const {
  if (!criteria_.since && !criteria_.until) return FilterVerdict{true};
  const auto is_in_range = [&](PartialDate date) { return accepts_date(date); };
  FilterVerdict verdict{false};
  for (const std::string_view name : date_tags) {
    // The day on which the event began does not say what the game's own date means.
    if (name == "EventDate" && verdict.is_unclear()) break;
    if (const auto readings = date_readings(value_of(tags, name))) {
      if (readings->empty()) continue;
      const auto in_range = std::count_if(readings->begin(), readings->end(), is_in_range);
      if (in_range == 0 || in_range == std::ssize(*readings)) return FilterVerdict{in_range > 0};
    }
    if (!verdict.is_unclear()) verdict = unclear(tags, name);
  }
  return verdict;
}

// `name` is a literal, to which the verdict may point.
FilterVerdict GameFilter::unclear(Tags tags, std::string_view name) {
  FilterVerdict verdict{false};
  verdict.unclear_tag_ = name;
  verdict.unclear_value_ = value_of(tags, name);
  return verdict;
}

bool GameFilter::accepts_opening(std::span<const Position> mainline) const {
  const GameCriteria& c = criteria_;
  if (c.ecos.empty() && c.openings.empty()) return true;
  const auto opening = c.opening_table ? c.opening_table->opening_of(mainline) : std::nullopt;
  if (!opening) return false;
  const auto has_code = [&](const EcoRange& range) { return range.contains(opening->eco()); };
  const auto has_name = [&](const std::string& name) {
    return fold_(opening->name()).find(name) != std::string::npos;
  };
  return (c.ecos.empty() || has_any(c.ecos, has_code)) &&
         (c.openings.empty() || has_any(c.openings, has_name));
}

bool GameFilter::accepts_moves(Tags tags, PgnResult result, int plies,
                               std::span<const Position> mainline) const {
  const auto is_ending = [&](Ending ending) {
    return !mainline.empty() && ends_in(mainline, ending);
  };
  const auto is_reached = [&](const PositionPattern& pattern) {
    return has_any(mainline, [&](const Position& position) { return pattern.matches(position); });
  };
  const auto is_material = [&](const MaterialPattern& material) {
    return has_material(mainline, material);
  };
  return accepts_result(tags, result) && accepts_opening(mainline) &&
         (criteria_.materials.empty() || has_any(criteria_.materials, is_material)) &&
         accepts_length(plies) &&
         (criteria_.endings.empty() || has_any(criteria_.endings, is_ending)) &&
         (criteria_.positions.empty() || has_any(criteria_.positions, is_reached));
}

}  // namespace luft
