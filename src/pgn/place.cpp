#include "pgn/place.hpp"

#include <string_view>

#include "pgn/byte_block.hpp"
#include "pgn/encoding.hpp"

namespace luft::detail {
namespace {

std::uint64_t count_line_ends(const char* at, const char* end) {
  const auto ends_line = [](const char* c) {
    return static_cast<std::uint8_t>((c[0] == '\n') | ((c[0] == '\r') & (c[1] != '\n')));
  };
  std::uint64_t count = 0;
  // A fixed length and a one-byte sum let the compiler use its widest vectors.
  constexpr int stride = 192;
  for (; end - at >= stride; at += stride) {
    std::uint8_t some = 0;
    for (int index = 0; index < stride; ++index) some += ends_line(at + index);
    count += some;
  }
  for (; at < end; ++at) count += ends_line(at);
  return count;
}

}  // namespace

void Place::advance(const char* begin, const char* end) noexcept {
  if (const char* line_end = find_last<'\n', '\r'>(begin, end)) {
    line += count_line_ends(begin, line_end + 1);
    column = 1;
    begin = line_end + 1;
  }
  for (std::string_view rest{begin, end}; !rest.empty();) {
    column += take_any_character(rest) == 0xfeff ? 0 : 1;
  }
}

}  // namespace luft::detail
