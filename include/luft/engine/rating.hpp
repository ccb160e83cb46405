#pragma once

#include <luft/core/result.hpp>

namespace luft {

/// The levels of play, from a beginner's to beyond a grandmaster's.
inline constexpr int min_level = 1;
inline constexpr int max_level = 10;

/// The ratings that the computer can play at, on the scale of Lichess.
inline constexpr int min_rating = 600;
inline constexpr int max_rating = 3800;

/// Up to this rating it has learnt how people play. Above it, its play blends into the search's.
inline constexpr int max_human_rating = 2400;

/// The rating that a level stands for. Fails with `invalid_argument` if there is no such level.
Result<int> rating_of_level(int level);

/// The level whose rating is nearest.
[[nodiscard]] int level_near(int rating) noexcept;

}  // namespace luft
