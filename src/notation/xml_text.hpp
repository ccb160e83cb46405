#pragma once

#include <luft/core/printable.hpp>
#include <string>

#include "core/utf8.hpp"

namespace luft::detail {

// Any text as one line that may stand between two tags.
inline std::string xml_text(std::string_view text) {
  const std::string line = printable(text);
  std::string escaped;
  for (std::string_view rest = line; !rest.empty();) {
    switch (const char32_t character = take_character(rest).value()) {
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '&': escaped += "&amp;"; break;
      case 0xfffe:  // XML allows neither
      case 0xffff: append_utf8(escaped, replacement_character); break;
      default: append_utf8(escaped, character);
    }
  }
  return escaped;
}

}  // namespace luft::detail
