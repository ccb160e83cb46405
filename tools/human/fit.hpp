#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace luft::tools {

// How well some probabilities foretold people's choices.
class Fit {
 public:
  template <class Number>
  void add(const std::vector<Number>& probabilities, std::size_t chosen) {
    surprise_ -= std::log(std::max<double>(probabilities[chosen], 1e-9));
    hits_ += probabilities[chosen] == *std::max_element(probabilities.begin(), probabilities.end())
                 ? 1
                 : 0;
    ++choices_;
  }

  [[nodiscard]] double cross_entropy() const { return surprise_ / choices_; }
  [[nodiscard]] double percent_put_first() const { return 100 * hits_ / choices_; }

 private:
  double surprise_ = 0;
  double hits_ = 0;
  double choices_ = 0;
};

}  // namespace luft::tools
