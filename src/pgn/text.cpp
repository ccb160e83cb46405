#include "pgn/text.hpp"

#include "core/text.hpp"
#include "pgn/encoding.hpp"
#include "pgn/limits.hpp"
#include "pgn/tag_pair.hpp"

namespace luft::detail {
namespace {

bool is_wide_space(char32_t c) {
  constexpr std::u32string_view others = U"\u00a0\u00ad\u2028\u2029\u202f\u2060\u3000\ufeff";
  return c == 0x85 || (c >= 0x2000 && c <= 0x200f) || others.find(c) != std::u32string_view::npos;
}

bool is_curly_quote(char32_t c) {
  return c == U'“' || c == U'”' || c == U'„' || c == U'«' || c == U'»';
}

std::size_t size_if(bool (*wanted)(char32_t), const char* at, const char* end) {
  std::string_view rest{at, end};
  return wanted(take_any_character(rest)) ? static_cast<std::size_t>(rest.data() - at) : 0;
}

}  // namespace

std::size_t PgnText::wide_space_size(const char* at) const {
  return size_if(is_wide_space, at, end);
}

std::size_t PgnText::quote_size(const char* at) const {
  if (is_wide(*at)) return size_if(is_curly_quote, at, end);
  return *at == '"' ? 1 : 0;
}

const char* PgnText::skip_indent(const char* at) const {
  while (at < end && !is_line_end(*at)) {
    const std::size_t size = is_wide(*at) ? wide_space_size(at) : is_blank(*at) ? 1 : 0;
    if (size == 0) break;
    at += size;
  }
  return at;
}

Space PgnText::skip_space(const char* at) const {
  bool starts_line = at == begin || is_line_end(at[-1]);
  int line_ends = 0;
  for (at = skip_indent(at); at < end; at = skip_indent(at)) {
    if (is_line_end(*at)) {
      at += at[0] == '\r' && at[1] == '\n' ? 2 : 1;
      starts_line = true;
      ++line_ends;
    } else if (*at == '%' && starts_line) {
      at = line_end(at);
      --line_ends;
    } else {
      break;
    }
  }
  return {at, line_ends > 1};
}

bool PgnText::starts_tag(const char* at) const {
  if (*at != '[') return false;
  const char* const name = skip_indent(at + 1);
  for (at = name; is_tag_name_character(*at);) ++at;
  if (at == name) return at == end;
  if (at[0] == ' ' && (at[1] == '"' || std::string_view{name, at} == "Event")) return true;
  at = skip_space(at).end;
  return at == end || quote_size(at) != 0;
}

const char* PgnText::find_tag_line(const char* at, const char* limit) const {
  while ((at = find_any<'\n', '\r'>(at, limit)) < limit) {
    at = skip_indent(at + 1);
    if (at < limit && starts_tag(at)) return at;
  }
  return nullptr;
}

CommentSpan PgnText::read_comment(const char* at) const {
  const char* const first = at + 1;
  if (*at == ';') {
    const char* const last = line_end(at);
    return {{first, last}, last, true};
  }
  // A comment may quote a tag. But if the next brace after the tag opens a comment, or there is
  // none within the limit, the tag is a game's.
  const char* tag = nullptr;
  const char* const horizon = at_most(first, longest_pgn_string + 1);
  for (at = first; tag == nullptr && at < end;) {
    const char* const limit = at < horizon ? horizon : at_most(at, longest_pgn_string);
    const char* const brace = find_any<'{', '}'>(at, limit);
    const bool closes = brace < limit && *brace == '}';
    if (!closes || brace >= horizon) tag = find_tag_line(at - 1, brace);
    if (closes && tag == nullptr) return {{first, brace}, brace + 1, true};
    at = brace < limit ? brace + 1 : limit;
  }
  const char* const last = tag != nullptr ? tag : end;
  return {{first, last}, last, false};
}

}  // namespace luft::detail
