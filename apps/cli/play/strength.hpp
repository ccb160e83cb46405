#pragma once

#include <fmt/format.h>

#include <luft/engine/rating.hpp>

#include "common/data_folder.hpp"
#include "common/failure.hpp"
#include "common/ladder.hpp"
#include "common/number.hpp"
#include "common/text.hpp"

// The computer's strength, as it is typed after a flag or a command.
namespace luft::app {

inline int number_within(std::string_view what, std::string_view text, int least, int most) {
  const int number = whole_number<std::uint16_t>(text).value_or(0);
  if (number >= least && number <= most) return number;
  throw Failure{ExitStatus::bad_call,
                fmt::format("{} from {} to {}, not {}.", what, least, most, quoted_excerpt(text))};
}

inline void choose_typed_rating(Players& players, std::string_view text) {
  if (lower_case(text) == "auto") return join_ladder(players, games_folder());
  players.choose_rating(number_within("A rating is auto, or", text, min_rating, max_rating));
}

}  // namespace luft::app
