#include <luft/engine/rating.hpp>

#include "engine/search_request.hpp"

namespace luft {
namespace {

constexpr std::array<int, max_level> level_ratings{min_rating, 900,  1200, 1500, 1800,
                                                   2100,       2400, 2700, 3000, max_rating};

}  // namespace

Result<int> rating_of_level(int level) {
  if (const auto check = detail::require_range("The level", level, min_level, max_level); !check) {
    return check.error();
  }
  return level_ratings[level - 1];
}

int level_near(int rating) noexcept {
  int level = min_level;
  while (level < max_level && rating > (level_ratings[level - 1] + level_ratings[level]) / 2)
    ++level;
  return level;
}

}  // namespace luft
