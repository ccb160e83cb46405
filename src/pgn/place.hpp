#pragma once

#include <cstdint>

namespace luft::detail {

// A line and a column, both counted from 1.
struct Place {
  std::uint64_t line = 1;
  std::uint64_t column = 1;

  // Moves over some text. A line ends with LF, CR LF or CR; `*end` must be readable.
  void advance(const char* begin, const char* end) noexcept;
};

}  // namespace luft::detail
