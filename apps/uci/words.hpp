#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace luft::uci {

using Words = std::span<const std::string_view>;

// Any run of white space separates words, a carriage return included.
std::vector<std::string_view> split_words(std::string_view line);
std::string join_words(Words words);

// The words before the first `keyword`, or all; and those after it, or none.
Words words_before(Words words, std::string_view keyword);
Words words_after(Words words, std::string_view keyword);

// A whole number with an optional sign. One too large to hold becomes the nearest that fits.
std::optional<std::int64_t> parse_integer(std::string_view word);

}  // namespace luft::uci
