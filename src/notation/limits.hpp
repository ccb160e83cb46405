#pragma once

#include <cstddef>

namespace luft::detail {

inline constexpr std::size_t longest_fen = 1000;
inline constexpr std::size_t longest_epd_record = 65'536;

}  // namespace luft::detail
