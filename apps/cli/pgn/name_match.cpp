#include "cli/pgn/name_match.hpp"

#include <algorithm>

#include "core/utf8.hpp"
#include "notation/words.hpp"
#include "pgn/encoding.hpp"

namespace luft::app {
namespace {

using namespace detail;

// The letter under the accent of each character from à to the end of Latin Extended-A, or a dot.
constexpr std::string_view base_letters =
    "aaaaaa.ceeeeiiiidnooooo.ouuuuy.yaaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiii"
    "ii..jjkk.llllllllllnnnnnn...oooooo..rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzz.";

// Folded, without accents, and with commas as spaces.
std::string simplified(std::string_view name) {
  const std::string lower = folded(name);
  std::string plain;
  for (std::string_view rest = lower; !rest.empty();) {
    const char32_t c = take_any_character(rest);
    const std::size_t index = c - U'à';
    const bool has_base = index < base_letters.size() && base_letters[index] != '.';
    const bool is_combining_accent = c >= 0x300 && c < 0x370;
    if (has_base) {
      plain += base_letters[index];
    } else if (!is_combining_accent) {
      append_utf8(plain, c == ',' ? ' ' : c);
    }
  }
  return plain;
}

}  // namespace

std::string folded(std::string_view text) {
  std::string lower;
  while (!text.empty()) {
    char32_t c = take_any_character(text);
    const auto within = [&](char32_t first, char32_t last) { return c >= first && c <= last; };
    if (within('A', 'Z') || within(U'À', U'Þ') || within(U'Α', U'Ω') || within(U'А', U'Я')) {
      c += 0x20;
    } else if (within(U'Ѐ', U'Џ')) {
      c += 0x50;
    } else if (within(U'Ā', U'ķ') || within(U'Ŋ', U'ŷ')) {
      c |= 1;
    } else if (within(U'Ĺ', U'ň') || within(U'Ź', U'ž')) {
      c += c % 2;
    }
    append_utf8(lower, c);
  }
  return lower;
}

NameMatcher::NameMatcher(const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    std::vector<std::string>& words = names_.emplace_back();
    const std::string plain = simplified(name);
    std::string_view rest = plain;
    for (auto word = take_word(rest); !word.empty(); word = take_word(rest))
      words.emplace_back(word);
  }
}

bool NameMatcher::matches(std::string_view player) const {
  const std::string plain = simplified(player);
  return std::ranges::any_of(names_, [&](const std::vector<std::string>& words) {
    // One word may be any part. Of several, each must start a word, or "A" would fit most names.
    if (words.size() == 1) return plain.find(words.front()) != std::string::npos;
    return std::ranges::all_of(words, [&](const std::string& word) {
      return plain.starts_with(word) || plain.find(' ' + word) != std::string::npos;
    });
  });
}

}  // namespace luft::app
