#pragma once

#include <array>
#include <cstdint>
#include <luft/collection/filter.hpp>

namespace luft::detail {

// What most questions need of a game, so that they need not read its record. Zero is unknown.
struct GameFacts {
  std::array<std::uint16_t, 2> ratings{};
  std::uint16_t year = 0;
  std::uint8_t month = 0;
  std::uint8_t day = 0;
  std::uint16_t plies = 0;
  PgnResult result = PgnResult::unfinished;
  // A rating, the date or the length is unclear or too large, so a filter must read the record.
  bool is_irregular = false;
  // An earlier game is the same but for its annotations, so the explorer leaves this one out.
  bool is_other_version = false;

  [[nodiscard]] PartialDate date() const noexcept { return PartialDate{year, month, day}; }
  // Numbers that sort as the dates, and as the strength of the two players.
  [[nodiscard]] std::uint32_t date_order() const noexcept {
    return std::uint32_t{year} << 16 | std::uint32_t{month} << 8 | day;
  }
  [[nodiscard]] std::uint32_t rating_sum() const noexcept { return ratings[0] + ratings[1]; }
};

GameFacts facts_of(detail::TagValues tags, PgnResult result, int plies);

}  // namespace luft::detail
