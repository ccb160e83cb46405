#include "core/text.hpp"

namespace luft::detail {

std::string capitalized(std::string sentence) {
  if (!sentence.empty()) sentence[0] = to_upper(sentence[0]);
  return sentence;
}

std::string lower_case(std::string_view text) {
  std::string lower{text};
  for (char& c : lower) c = to_lower(c);
  return lower;
}

std::string_view trimmed(std::string_view text) noexcept {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::optional<int> parse_count(std::string_view digits) noexcept {
  if (digits.empty()) return std::nullopt;
  int value = 0;
  for (const char c : digits) {
    if (!is_digit(c) || value > 99'999'999) return std::nullopt;
    value = value * 10 + (c - '0');
  }
  return value;
}

std::string_view side_name(Color color) noexcept {
  return color == Color::white ? "White" : "Black";
}

std::string describe_pieces(const State& state, Bitboard pieces, std::string_view conjunction) {
  std::string text;
  while (pieces != 0) {
    const int square = pop_lowest(pieces);
    if (!text.empty()) text += pieces != 0 ? ", " : concat(" ", conjunction, " ");
    text += concat("the ", state.type_at(square), " on ", Square::from_index_unchecked(square));
  }
  return text;
}

}  // namespace luft::detail
