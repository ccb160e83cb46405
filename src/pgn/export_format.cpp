#include "pgn/export_format.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <vector>

#include "pgn/limits.hpp"
#include "pgn/tag_names.hpp"
#include "pgn/text.hpp"

namespace luft::detail {
namespace {

constexpr std::ptrdiff_t longest_line = 79;

// Puts the seven tags that every game has in their order, and the others after them by the first
// eight bytes of their names.
std::uint64_t sort_key(std::string_view name) {
  for (std::size_t place = 0; place < seven_tag_roster.size(); ++place) {
    if (name[0] == seven_tag_roster[place][0] && name == seven_tag_roster[place]) return place;
  }
  std::uint64_t key = 0;
  for (std::size_t at = 0; at < 8; ++at) {
    key = key << 8 | static_cast<std::uint8_t>(at < name.size() ? name[at] : 0);
  }
  return key;
}

// Whether a reader could take a line that starts so for a tag or an escape.
bool would_mislead(std::string_view line) {
  if (line.starts_with("[%")) return false;
  if (line[0] == '%' || line[0] == '[') return true;
  // Either may follow any number of spaces that are not ASCII.
  const PgnText text{line.data(), line.data() + line.size()};
  return is_wide(line[0]) && text.wide_space_size(text.begin) != 0;
}

// How much of a comment from `begin` on stays in one line. A command is kept whole.
std::ptrdiff_t unbreakable_size(const char* begin, const char* end) {
  constexpr std::ptrdiff_t longest_command = 70;
  const char* at = begin;
  if (at[0] == '[' && at[1] == '%') {
    const char* const limit = at + std::min(end - at, longest_command);
    if (const char* const close = find_any<']'>(at, limit); close < limit) at = close;
  }
  while ((at = find_any<' '>(at, end)) < end && would_mislead({at + 1, end})) ++at;
  return at - begin;
}

}  // namespace

// Writes one part of the game, with the line breaks that it needs. It works on copies of the places
// in the text, which can stay in registers, and hands them back when it ends.
class GameText::Cursor {
 public:
  // For a part of at most `size` bytes, apart from its spaces and punctuation.
  LUFT_INLINE Cursor(GameText& text, std::size_t size) : text_(text) {
    constexpr std::size_t spare = 1024;
    if (text.out_.size() - text.end_ < size + scan_padding) [[unlikely]] {
      text.out_.resize(text.end_ + size + spare);
    }
    base_ = text.out_.data();
    at = base_ + text.end_;
    line_ = base_ + text.line_begin_;
    token_ = base_ + text.token_begin_;
  }
  Cursor(const Cursor&) = delete;
  Cursor& operator=(const Cursor&) = delete;
  LUFT_INLINE ~Cursor() {
    text_.end_ = static_cast<std::size_t>(at - base_);
    text_.line_begin_ = static_cast<std::size_t>(line_ - base_);
    text_.token_begin_ = static_cast<std::size_t>(token_ - base_);
  }

  LUFT_INLINE void put(std::string_view part) noexcept {
    if (!part.empty()) std::memcpy(at, part.data(), part.size());
    at += part.size();
  }
  LUFT_INLINE void put_number(std::uint32_t number) noexcept {
    constexpr int most_digits = 10;
    at = std::to_chars(at, at + most_digits, number).ptr;
  }

  LUFT_INLINE void begin_token() noexcept {
    wrap();
    *at = ' ';
    token_ = at += at > line_ ? 1 : 0;
    if (text_.opens_variation_) [[unlikely]] {
      text_.opens_variation_ = false;
      put("(");
    }
  }

  // Moves the last token to a new line if it does not fit. That waits until the token is over,
  // since a closing mark may yet be joined to it.
  LUFT_INLINE void wrap() noexcept {
    if (!is_past_margin() || token_ == line_) return;
    token_[-1] = '\n';
    line_ = token_;
  }

  [[nodiscard]] bool is_past_margin() const noexcept { return at - line_ > longest_line; }
  [[nodiscard]] bool token_fills_line() const noexcept { return at - token_ >= longest_line; }

  char* at;

 private:
  GameText& text_;
  char* base_;
  char* line_;
  char* token_;
};

void GameText::write_tags(std::span<const TagView> tags, PgnResult result) {
  struct Sorted {
    std::uint64_t key;
    const TagView* tag;
  };
  std::vector<Sorted> sorted;
  sorted.reserve(tags.size());
  for (const TagView& tag : tags) sorted.push_back({sort_key(tag.name), &tag});
  std::sort(sorted.begin(), sorted.end(), [](const Sorted& a, const Sorted& b) {
    if (a.key != b.key) return a.key < b.key;
    return a.tag->name != b.tag->name ? a.tag->name < b.tag->name : a.tag < b.tag;
  });

  auto next = sorted.begin();
  for (std::size_t place = 0; place < seven_tag_roster.size(); ++place) {
    const std::string_view name = seven_tag_roster[place];
    if (next == sorted.end() || next->key != place) {
      write_tag(name, name == "Result" ? to_string(result) : name == "Date" ? "????.??.??" : "?");
    }
    for (; next != sorted.end() && next->key == place; ++next) write_tag(name, next->tag->value);
  }
  for (; next != sorted.end(); ++next) write_tag(next->tag->name, next->tag->value);
  Cursor{*this, 0}.put("\n");
  line_begin_ = token_begin_ = end_;
}

void GameText::write_tag(std::string_view name, std::string_view value) {
  Cursor cursor{*this, name.size() + 2 * value.size()};
  cursor.put("[");
  cursor.put(name);
  cursor.put(" \"");
  char* const begin = cursor.at;
  cursor.put(value);
  if (find_any<'"', '\\'>(begin, cursor.at) < cursor.at) {
    cursor.at = begin;
    for (const char c : value) {
      if (c == '"' || c == '\\') *cursor.at++ = '\\';
      *cursor.at++ = c;
    }
  }
  longest_value_ = std::max(longest_value_, static_cast<std::size_t>(cursor.at - begin));
  ++tags_;
  cursor.put("\"]\n");
}

void GameText::write_move(const NumberedMove& move) {
  Cursor cursor{*this, sizeof move.san};
  if (move.turn == Color::white || needs_number_) {
    cursor.begin_token();
    cursor.put_number(move.number);
    cursor.put("...");
    if (move.turn == Color::white) cursor.at -= 2;
  }
  cursor.begin_token();
  std::copy(move.san.begin(), move.san.end(), cursor.at);
  cursor.at += move.size;
  needs_number_ = false;
  ++moves_;
}

void GameText::write_nag(PgnNag nag) {
  Cursor cursor{*this, 0};
  cursor.begin_token();
  cursor.put("$");
  cursor.put_number(nag);
  needs_number_ = true;
}

void GameText::write_comment(std::string_view text) {
  if (text.empty()) return;
  longest_comment_ = std::max(longest_comment_, text.size());
  needs_number_ = true;
  Cursor cursor{*this, text.size()};
  cursor.begin_token();
  cursor.put("{");
  char* const begin = cursor.at;
  cursor.put(text);
  char* const end = cursor.at;
  cursor.put("}");
  // In a variation, a ")" may yet push the last word over the margin.
  if (!cursor.is_past_margin() && depth_ == 0) return;
  for (cursor.at = begin; (cursor.at += unbreakable_size(cursor.at, end)) < end;) {
    cursor.begin_token();
  }
  cursor.at = end + 1;
}

void GameText::open_variation() noexcept {
  opens_variation_ = needs_number_ = true;
  greatest_depth_ = std::max(greatest_depth_, ++depth_);
}

void GameText::close_variation() {
  Cursor cursor{*this, 0};
  // A bracket is a token of its own, so a long run of them can be broken.
  if (cursor.token_fills_line()) cursor.begin_token();
  cursor.put(")");
  needs_number_ = true;
  --depth_;
}

void GameText::write_result(PgnResult result) {
  {
    Cursor cursor{*this, 0};
    cursor.begin_token();
    cursor.put(to_string(result));
    cursor.wrap();
    cursor.put("\n\n");
  }
  out_.resize(end_);
}

Result<void> GameText::check_limits() const {
  const std::size_t size = end_ - game_begin_ - 2;  // without the line ends that close it
  const char* const excess =
      tags_ > most_pgn_tags                   ? "it has more than the limit of 1,000 tags"
      : longest_value_ > longest_pgn_string   ? "a tag is longer than the limit of 1 MiB"
      : longest_comment_ > longest_pgn_string ? "a comment is longer than the limit of 1 MiB"
      : moves_ > most_pgn_moves               ? "it has more than the limit of 250,000 moves"
      : greatest_depth_ > deepest_pgn_nesting
          ? "its variations are nested deeper than the limit of 1,000"
      : size > largest_pgn_game ? "it is larger than the limit of 8 MiB"
                                : nullptr;
  if (excess == nullptr) return {};
  return Error{ErrorCode::limit_exceeded,
               concat("The game could not be read back: as PGN in UTF-8, ", excess, ".")};
}

}  // namespace luft::detail
