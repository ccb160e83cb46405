#pragma once

#include <string_view>

#include "core/text.hpp"

namespace luft::detail {

inline bool is_ascii(std::string_view text) noexcept {
  unsigned char all_bits = 0;
  for (const char c : text) all_bits |= static_cast<unsigned char>(c);
  return all_bits < 0x80;
}

// Takes the next run of characters up to a space, or one of `stops`, off the front of `text`.
inline std::string_view take_word(std::string_view& text, std::string_view stops = {}) noexcept {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  std::size_t length = 0;
  while (length < text.size() && !is_space(text[length]) &&
         stops.find(text[length]) == std::string_view::npos) {
    ++length;
  }
  const std::string_view word = text.substr(0, length);
  text.remove_prefix(length);
  return word;
}

}  // namespace luft::detail
