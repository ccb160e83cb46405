#pragma once

#include <string>
#include <string_view>

namespace luft::tools {

// As an initialiser, with a line for each row of weights.
template <class Weights>
std::string weights_text(std::string_view program, const Weights& weights, int row_size) {
  std::string text = "// Written by " + std::string{program} + ".\n";
  int column = 0;
  for (const auto weight : weights) {
    text += std::to_string(weight) + (++column % row_size == 0 ? ",\n" : ",");
  }
  return text + '\n';
}

}  // namespace luft::tools
