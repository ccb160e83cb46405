#pragma once

#include <concepts>
#include <luft/core/detail/state.hpp>
#include <string>
#include <string_view>

// Helpers for writing sentences.
namespace luft::detail {

template <class Part>
void append_part(std::string& text, const Part& part) {
  if constexpr (std::convertible_to<Part, std::string_view> || std::same_as<Part, char>) {
    text += part;
  } else {
    using std::to_string;
    text += to_string(part);
  }
}

// Joins text, numbers, and anything else that has a `to_string`.
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  (append_part(text, parts), ...);
  return text;
}

constexpr bool is_digit(char c) noexcept { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) noexcept { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) noexcept { return c >= 'a' && c <= 'z'; }
constexpr bool is_letter(char c) noexcept { return is_upper(c) || is_lower(c); }
constexpr bool is_space(char c) noexcept { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char to_upper(char c) noexcept { return is_lower(c) ? static_cast<char>(c - 32) : c; }
constexpr char to_lower(char c) noexcept { return is_upper(c) ? static_cast<char>(c + 32) : c; }

std::string capitalized(std::string sentence);
std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text) noexcept;

// Removes the digits that `text` starts with, and returns them.
constexpr std::string_view take_digits(std::string_view& text) noexcept {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

// A whole number from 0 to 999,999,999, in digits alone.
std::optional<int> parse_count(std::string_view digits) noexcept;

// "White" or "Black".
std::string_view side_name(Color color) noexcept;

// "the rook on e1, the bishop on b5 and the knight on f6"
std::string describe_pieces(const State& state, Bitboard pieces, std::string_view conjunction);

template <class Words>
std::string joined(const Words& words, std::string_view between) {
  std::string text;
  for (const auto& word : words) text.append(text.empty() ? "" : between).append(word);
  return text;
}

}  // namespace luft::detail
