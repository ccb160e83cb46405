#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/text.hpp"
#include "pgn/tag_names.hpp"
#include "pgn/text.hpp"

namespace luft::detail {

// A tag pair as it stands in the text.
struct TagPair {
  enum class Form { sound, repaired, cut_off };

  const char* begin;
  const char* end;
  std::string_view raw_name;
  std::string_view raw_value;
  Form form = Form::sound;

  // Both are in `scratch` if they differ from the text.
  [[nodiscard]] std::string_view name(std::string& scratch) const {
    return as_tag_name(raw_name, scratch);
  }
  [[nodiscard]] std::string_view value(std::string& scratch) const;
};

// Makes the best of whatever starts with the "[" at `at`.
TagPair read_unusual_tag_pair(const PgnText& text, const char* at);

// The tag at `at` that has lost its "[" and ends its line. A standard one may lack its "]" too.
// A move is never taken for its name.
std::optional<TagPair> read_bare_tag_pair(const PgnText& text, const char* at);

// Whether a tag starts here, with or without its "[".
inline bool starts_any_tag(const PgnText& text, const char* at) {
  return is_letter(*at) ? read_bare_tag_pair(text, at).has_value() : text.starts_tag(at);
}

LUFT_INLINE TagPair read_tag_pair(const PgnText& text, const char* at) {
  const char* const open = find_any<'"', ' ', '\n', '\r'>(at, text.end);
  if (open[0] == ' ' && open[1] == '"' && open - at > 1) [[likely]] {
    const char* const close = find_any<'"', '\\', '\n', '\r'>(open + 2, text.end);
    if (close[0] == '"' && close[1] == ']' && is_line_end(close[2])) [[likely]] {
      return {at, close + 2, {at + 1, open}, {open + 2, close}};
    }
  }
  return read_unusual_tag_pair(text, at);
}

}  // namespace luft::detail
