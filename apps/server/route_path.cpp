#include "server/route_path.hpp"

#include <luft/core/printable.hpp>

#include "server/api_error.hpp"

namespace luft::app {
namespace {

Language language_named(std::string_view name) {
  if (const std::optional<Language> language = language_from_name(name)) return *language;
  throw ApiError{400, "bad-request", quoted_excerpt(name) + " is not a language, such as german."};
}

}  // namespace

std::string take_segment(std::string_view& path) {
  const std::string_view segment = path.substr(0, path.find('/'));
  path.remove_prefix(std::min(segment.size() + 1, path.size()));
  return std::string{segment};
}

ReadOptions take_read_options(std::string_view& path) {
  ReadOptions options{language_named(take_segment(path)), take_segment(path)};
  if (options.encoding == "auto") options.encoding.clear();
  return options;
}

}  // namespace luft::app
