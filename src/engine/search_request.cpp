#include "engine/search_request.hpp"

#include "core/text.hpp"

namespace luft::detail {
namespace {

Result<void> check_options(const SearchOptions& options) {
  for (const auto& [what, value] : {std::pair{"The depth", options.depth.value_or(1)},
                                    {"The number of moves to mate", options.mate.value_or(1)},
                                    {"The number of lines", options.lines}}) {
    if (value < 1) {
      return Error{ErrorCode::invalid_argument,
                   concat(what, " must be 1 or more, not ", value, ".")};
    }
  }
  if (auto check =
          require_range("The rating", options.rating.value_or(min_rating), min_rating, max_rating);
      !check)
    return check;
  return require_range("The level", options.level.value_or(min_level), min_level, max_level);
}

}  // namespace

Result<void> require_range(std::string_view what, int value, int least, int most) {
  if (value >= least && value <= most) return {};
  return Error{ErrorCode::invalid_argument,
               concat(what, " must be from ", least, " to ", most, ", not ", value, ".")};
}

Result<Position> check_request(const Position& start, std::span<const Move> played,
                               const SearchOptions& options) {
  if (const auto result = check_options(options); !result) return result.error();
  Position position = start;
  for (std::size_t index = 0; index < played.size(); ++index) {
    if (const auto result = position.play(played[index]); !result) {
      const Error& error = result.error();
      return error.with_message(concat("Ply ", index + 1, ": ", error.message()));
    }
  }
  for (const Move move : options.moves) {
    if (const auto result = Position{position}.play(move); !result) return result.error();
  }
  return position;
}

}  // namespace luft::detail
