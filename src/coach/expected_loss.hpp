#pragma once

#include <cmath>
#include <luft/coach/evaluation.hpp>

namespace luft::detail {

// How much of the expected score is lost, fit to be compared with a limit. Expected scores come in
// steps of 1/2000, and unrounded, 0.6 - 0.5 would fall short of 0.1.
inline double loss_between(Score before, Score after) noexcept {
  return std::round(2000 * (expected_score(before) - expected_score(after))) / 2000;
}

}  // namespace luft::detail
