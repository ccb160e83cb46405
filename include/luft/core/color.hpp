#pragma once

#if __cplusplus < 202002L && !defined(_MSVC_LANG)
#error "Luft needs C++20: compile with -std=c++20."
#endif

#include <cstdint>
#include <iosfwd>
#include <string_view>

namespace luft {

/// One of the two sides.
enum class Color : std::uint8_t { white, black };

/// The other side.
[[nodiscard]] constexpr Color opposite(Color color) noexcept {
  return color == Color::white ? Color::black : Color::white;
}

/// "white" or "black".
[[nodiscard]] constexpr std::string_view to_string(Color color) noexcept {
  return color == Color::white ? "white" : "black";
}

/// Writes `to_string(color)`.
std::ostream& operator<<(std::ostream& out, Color color);

}  // namespace luft
