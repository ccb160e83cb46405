#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace luft::app {

// In lower case, for the Latin, Greek and Cyrillic alphabets.
std::string folded(std::string_view text);

// Names as people type them: any case, accents optional, and the words in any order, so that
// "richard reti" finds "Réti, Richard".
class NameMatcher {
 public:
  explicit NameMatcher(const std::vector<std::string>& names);

  [[nodiscard]] bool empty() const noexcept { return names_.empty(); }
  // Whether `player` holds every word of one of the names.
  [[nodiscard]] bool matches(std::string_view player) const;

 private:
  std::vector<std::vector<std::string>> names_;
};

}  // namespace luft::app
