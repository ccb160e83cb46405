#include <algorithm>
#include <array>
#include <charconv>
#include <luft/collection/tag_values.hpp>
#include <string>

#include "core/text.hpp"

namespace luft {
namespace {

using detail::take_digits;

constexpr std::string_view all_digits = "0123456789";

bool means_unrated(std::string_view text) {
  std::string letters;
  for (const char c : text) {
    if (const auto lower = static_cast<char>(c | 0x20); lower >= 'a' && lower <= 'z')
      letters += lower;
  }
  constexpr std::array words{"", "na", "none", "nr", "null", "unknown", "unr", "unrated", "ur"};
  return std::count(words.begin(), words.end(), letters) > 0;
}

// No rating is below ten, so three digits after one are the rest of a number such as "2.450".
std::string take_number(std::string_view& text) {
  std::string number{take_digits(text)};
  for (const std::string_view mark : {",", ".", " ", "'", "\u00a0", "\u2009", "\u202f", "\u2019"}) {
    if (number.size() != 1 || !text.starts_with(mark)) continue;
    std::string_view rest = text.substr(mark.size());
    if (const std::string_view group = take_digits(rest); group.size() == 3) {
      number += group;
      text = rest;
    }
  }
  return number;
}

}  // namespace

std::optional<int> parse_rating(std::string_view text) {
  const std::size_t first = text.find_first_of(all_digits);
  if (first == std::string_view::npos) return means_unrated(text) ? std::optional{0} : std::nullopt;
  // A bound is no rating, and some programs write -1 for none.
  if (text.find_first_of("<>") != std::string_view::npos) return std::nullopt;
  if (first == 1 && text[0] == '-') return 0;
  if (first == 1 && (text[0] == 'U' || text[0] == 'u')) return std::nullopt;

  text.remove_prefix(first);
  const std::string number = take_number(text);
  if (text.starts_with('.') || text.starts_with(',')) {  // decimals
    text.remove_prefix(1);
    if (take_digits(text).size() == number.size()) return std::nullopt;
  }
  // A count of provisional games may follow, but no second rating.
  while (!text.empty()) {
    if (take_digits(text).size() > 2) return std::nullopt;
    text.remove_prefix(std::min(text.find_first_of(all_digits), text.size()));
  }
  int rating = 0;
  const auto read = std::from_chars(number.data(), number.data() + number.size(), rating);
  return read.ec == std::errc{} ? std::optional{rating} : std::nullopt;
}

}  // namespace luft
