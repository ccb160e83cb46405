#pragma once

#include <luft/variants.hpp>

#include "binding.hpp"

// In a variant, Python gives and gets a square as its name.
namespace luft::python {

inline variants::Square variant_square(std::string_view name) {
  if (const auto square = variants::Square::from_name(name)) return *square;
  throw Refusal{Error{ErrorCode::invalid_square, quoted_excerpt(name) + " is not a square."}};
}

inline variants::SquareSet variant_squares(const std::vector<std::string>& names) {
  variants::SquareSet squares;
  for (const std::string& name : names) squares.insert(variant_square(name));
  return squares;
}

inline std::vector<std::string> names_of(variants::SquareSet squares) {
  std::vector<std::string> names;
  for (const variants::Square square : squares) names.push_back(to_string(square));
  return names;
}

}  // namespace luft::python
