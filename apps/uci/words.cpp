#include "uci/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <limits>

#include "common/text.hpp"

namespace luft::uci {

std::vector<std::string_view> split_words(std::string_view line) {
  std::vector<std::string_view> words;
  for (line = app::trimmed(line); !line.empty(); line = app::trimmed(line)) {
    const std::size_t length = std::min(line.find_first_of(app::white_space), line.size());
    words.push_back(line.substr(0, length));
    line.remove_prefix(length);
  }
  return words;
}

std::string join_words(Words words) { return fmt::to_string(fmt::join(words, " ")); }

Words words_before(Words words, std::string_view keyword) {
  return words.first(std::find(words.begin(), words.end(), keyword) - words.begin());
}

Words words_after(Words words, std::string_view keyword) {
  return words.subspan(std::min(words_before(words, keyword).size() + 1, words.size()));
}

std::optional<std::int64_t> parse_integer(std::string_view word) {
  using Limits = std::numeric_limits<std::int64_t>;
  if (word.starts_with('+')) word.remove_prefix(1);
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (error == std::errc::invalid_argument || end != word.data() + word.size()) return std::nullopt;
  if (error == std::errc{}) return value;
  return word.starts_with('-') ? Limits::min() : Limits::max();
}

}  // namespace luft::uci
