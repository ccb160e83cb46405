#include "pgn/tag_pair.hpp"

#include <algorithm>
#include <utility>

#include "pgn/encoding.hpp"
#include "pgn/limits.hpp"
#include "pgn/word.hpp"

namespace luft::detail {
namespace {

// Whether `"]` before `at` may end the tag, rather than be a part of its value.
bool may_follow_tag(const PgnText& text, const char* at) {
  at = text.skip_indent(at);
  return at == text.end || is_line_end(*at) || is_digit(*at) ||
         std::string_view{"[{;*"}.find(*at) != std::string_view::npos;
}

// The first quotation mark that is not escaped, or else the end of the line.
const char* find_standard_close(const PgnText& text, const char* at) {
  for (bool escaped = false; at < text.end && !is_line_end(*at) && (escaped || *at != '"'); ++at) {
    escaped = !escaped && *at == '\\';
  }
  return at;
}

// A value that is escaped as the standard says may hold anything, even what looks like more tags.
bool close_standard_value(const PgnText& text, const char* value, TagPair& tag) {
  const char* const at = find_standard_close(text, value);
  if (value[-1] != '"' || at + 1 >= text.end || at[0] != '"' || at[1] != ']' ||
      !may_follow_tag(text, at + 2))
    return false;
  tag.raw_value = {value, at};
  tag.end = at + 2;
  return true;
}

// Finds the `"]` that ends a value in the line at `at`. People leave quotation marks unescaped and
// end paths with a backslash, so a doubtful one is taken if there is no better.
bool close_value(const PgnText& text, const char* value, const char* at, TagPair& tag) {
  bool found = false;
  for (bool escaped = false; at < text.end && !is_line_end(*at); ++at) {
    if (found && text.starts_tag(at)) break;
    const bool was_escaped = std::exchange(escaped, !escaped && *at == '\\');
    const std::size_t quote = text.quote_size(at);
    // Seen alone, the last byte of a UTF-8 character can look like a Windows-1252 quotation mark.
    if (quote == 0 || (is_wide(*at) && value[-1] == '"')) continue;
    const char* const bracket = text.skip_indent(at + quote);
    if (*bracket != ']') continue;
    const bool is_sure = !was_escaped && may_follow_tag(text, bracket + 1);
    if (is_sure || !found) {
      tag.raw_value = {value, at};
      tag.end = bracket + 1;
    }
    if (is_sure) return true;
    found = true;
    at += quote - 1;
  }
  return found;
}

// Takes the rest of the line as the value, less the closing marks that it has.
void repair_value(const PgnText& text, const char* value, TagPair& tag) {
  tag.end = text.line_end(value);
  std::string_view rest = trimmed({value, tag.end});
  const bool has_bracket = rest.ends_with(']');
  if (has_bracket) rest = trimmed(rest.substr(0, rest.size() - 1));
  for (const std::string_view quote : {"\"", "”", "“"}) {
    if (rest.ends_with(quote)) rest.remove_suffix(quote.size());
  }
  tag.raw_value = rest;
  const bool is_last = text.skip_space(tag.end).end == text.end;
  tag.form = is_last && !has_bracket ? TagPair::Form::cut_off : TagPair::Form::repaired;
}

}  // namespace

std::string_view TagPair::value(std::string& scratch) const {
  const std::string_view line = as_utf8_line(raw_value, scratch);
  if (line.find('\\') == std::string_view::npos) return line;
  std::string plain;
  for (std::size_t at = 0; at < line.size(); ++at) {
    // Any other backslash is itself, as in a Windows path.
    const std::string_view pair = line.substr(at, 2);
    if (pair == "\\\"" || pair == "\\\\") ++at;
    plain += line[at];
  }
  return scratch = std::move(plain);
}

std::optional<TagPair> read_bare_tag_pair(const PgnText& text, const char* at) {
  const char* const limit = text.at_most(at, longest_pgn_word);
  const char* const name_end = std::find_if_not(at, limit, is_tag_name_character);
  const char* const open = text.skip_indent(name_end);
  if (!is_letter(*at) || *open != '"') return std::nullopt;
  const char* const close = find_standard_close(text, open + 1);
  if (*close != '"') return std::nullopt;

  const char* const bracket = text.skip_indent(close + 1);
  const bool has_bracket = *bracket == ']';
  const TagPair tag{at,
                    has_bracket ? bracket + 1 : close + 1,
                    {at, name_end},
                    {open + 1, close},
                    TagPair::Form::repaired};
  const char* const next = text.skip_indent(tag.end);
  const bool ends_tag = next == text.end || is_line_end(*next) || (has_bracket && *next == '[');
  if (!ends_tag || (!has_bracket && standard_tag_name(tag.raw_name).empty())) return std::nullopt;
  if (read_word(text, at).looks_like_move()) return std::nullopt;
  return tag;
}

TagPair read_unusual_tag_pair(const PgnText& text, const char* at) {
  TagPair tag{at, at};
  const char* const name = text.skip_indent(at + 1);
  for (at = name; is_tag_name_character(*at);) ++at;
  tag.raw_name = {name, at};

  const char* open = text.skip_space(at).end;
  if (text.quote_size(open) == 0) {  // [White Elo "2700"] or [Round 3]
    open = find_any<'"', '\n', '\r'>(at, text.end);
    if (*open != '"') {
      repair_value(text, at, tag);
      return tag;
    }
    tag.raw_name = trimmed({name, open});
    tag.form = TagPair::Form::repaired;
  }
  const char* const value = open + text.quote_size(open);
  if (close_standard_value(text, value, tag) || close_value(text, value, value, tag)) return tag;

  // Mail programs wrap long lines.
  const char* const next_line = text.skip_space(text.line_end(value)).end;
  const std::optional<TagPair> bare = read_bare_tag_pair(text, next_line);
  const bool is_next_tag =
      *next_line == '[' || (bare && !standard_tag_name(bare->raw_name).empty());
  if (is_next_tag || !close_value(text, value, next_line, tag)) repair_value(text, value, tag);
  return tag;
}

}  // namespace luft::detail
