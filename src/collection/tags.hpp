#pragma once

#include <algorithm>
#include <luft/collection/filter.hpp>

namespace luft::detail {

using TagList = std::vector<std::pair<std::string_view, std::string_view>>;

inline TagList tags_of(const PgnGame& game) {
  TagList tags;
  for (const PgnTag& tag : game.tags()) tags.emplace_back(tag.name(), tag.value());
  return tags;
}

// Of the last tag with that name, as in a PgnGame. Empty if there is none.
inline std::string_view value_of(detail::TagValues tags, std::string_view name) {
  const auto found =
      std::find_if(tags.rbegin(), tags.rend(), [&](const auto& tag) { return tag.first == name; });
  return found == tags.rend() ? "" : found->second;
}

}  // namespace luft::detail
