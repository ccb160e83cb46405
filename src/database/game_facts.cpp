#include "database/game_facts.hpp"

#include "collection/date.hpp"
#include "collection/tags.hpp"

namespace luft::detail {
namespace {

constexpr int largest_fact = 0xffff;

void note_date(detail::TagValues tags, GameFacts& facts) {
  for (const std::string_view name : date_tags) {
    const std::string_view text = value_of(tags, name);
    if (text.empty()) continue;
    const auto readings = date_readings(text);
    if (readings && readings->empty()) continue;
    const bool is_clear = readings && readings->size() == 1 && readings->front().year() > 0;
    facts.is_irregular |= !is_clear;
    if (!readings || readings->front().year() != readings->back().year()) return;
    facts.year = static_cast<std::uint16_t>(readings->front().year());
    if (!is_clear) return;
    facts.month = static_cast<std::uint8_t>(readings->front().month());
    facts.day = static_cast<std::uint8_t>(readings->front().day());
    return;
  }
}

}  // namespace

GameFacts facts_of(detail::TagValues tags, PgnResult result, int plies) {
  GameFacts facts{.plies = static_cast<std::uint16_t>(std::min(plies, largest_fact)),
                  .result = result,
                  .is_irregular = plies > largest_fact};
  for (const int side : {0, 1}) {
    const std::optional<int> rating =
        parse_rating(value_of(tags, side == 0 ? "WhiteElo" : "BlackElo"));
    if (rating && *rating <= largest_fact) {
      facts.ratings[side] = static_cast<std::uint16_t>(*rating);
    } else {
      facts.is_irregular = true;
    }
  }
  note_date(tags, facts);
  return facts;
}

}  // namespace luft::detail
