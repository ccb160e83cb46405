#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <luft/core/error.hpp>
#include <string_view>

namespace luft::fuzz {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

inline void require(bool holds, std::string_view property) {
  if (holds) return;
  std::cerr << "Broken property: " << property << '\n';
  std::abort();
}

inline void require_readable(const Error& error) {
  require(!error.message().empty(), "a refusal has a message");
  for (const char c : error.message()) {
    require(static_cast<unsigned char>(c) >= ' ', "a message has no control character");
  }
}

}  // namespace luft::fuzz
