#pragma once

#include "engine/human/intuition.hpp"
#include "engine/search_plan.hpp"

// The second half of the model: how far what a search finds changes a person's mind. It is a
// weighted sum of the logit from intuition and of these inputs, for the lowest rating and for the
// highest, and a rating between them gets a blend of the two.
namespace luft::detail {
namespace calculation_input {

inline constexpr InputGroup<losses> shallow_loss{0};
inline constexpr InputGroup<losses> deep_loss{shallow_loss.end()};
inline constexpr InputGroup<losses> chances_lost{deep_loss.end()};
inline constexpr InputGroup<3> mate{chances_lost.end()};  // gives it in 1, in 2, or later
inline constexpr InputGroup<2> is_best{mate.end()};
inline constexpr int count = is_best.end();

}  // namespace calculation_input

// Each of the two ratings has the weights of the inputs, and then that of the logit.
inline constexpr int calculation_row = calculation_input::count + 1;
inline constexpr int calculation_size = 2 * calculation_row;
inline constexpr float calculation_unit = 256;

template <class Weight>
double considered_logit(const Weight* weights, int rating, double first_sight,
                        const Inputs& inputs) noexcept {
  double logit = 0;
  for (const int end : {0, 1}) {
    const Weight* const row = weights + end * calculation_row;
    double sum = first_sight * row[calculation_input::count];
    for (const int input : inputs) sum += row[input];
    logit += share_of_knot(end, rating, 2) * sum;
  }
  return std::is_integral_v<Weight> ? logit / calculation_unit : logit;
}

// The inputs for each of the glance's moves. Only those that appeal are looked into deeply.
std::vector<Inputs> calculate(const SearchPlan& plan, const Glance& glance,
                              const std::vector<double>& first_sight);

}  // namespace luft::detail
