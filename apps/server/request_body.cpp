#include "server/request_body.hpp"

#include <fmt/format.h>

#include "server/api_error.hpp"

namespace luft::app {
namespace {

ApiError misfit(const char* key, std::string_view wanted) {
  return {400, "bad-request", fmt::format("\"{}\" must be {}.", key, wanted)};
}

}  // namespace

RequestBody::RequestBody(const std::string& text) {
  if (text.size() > 64 << 10)
    throw ApiError{413, "limit-exceeded", "JSON may have at most 64 KiB."};
  // No request nests far, and copying a deeply nested value would overflow the stack.
  const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > 4) throw ApiError{400, "bad-request", "The JSON is nested too deeply."};
    return true;
  };
  try {
    json_ = text.empty() ? Json::object() : Json::parse(text, limit_depth);
  } catch (const Json::exception& error) {
    throw ApiError{400, "bad-request", fmt::format("The body is not JSON: {}", error.what())};
  }
  if (!json_.is_object()) throw ApiError{400, "bad-request", "The body must be a JSON object."};
}

bool RequestBody::has(const char* key) const {
  return json_.contains(key) && !json_[key].is_null();
}

std::string RequestBody::text(const char* key) const {
  if (!has(key) || !json_[key].is_string()) throw misfit(key, "a string");
  return json_[key].get<std::string>();
}

std::int64_t RequestBody::number(const char* key, std::int64_t least, std::int64_t most) const {
  if (has(key) && json_[key].is_number_integer()) {
    const auto value = json_[key].get<std::int64_t>();
    if (value >= least && value <= most) return value;
  }
  throw misfit(key, fmt::format("a whole number from {} to {}", least, most));
}

Color RequestBody::color(const char* key) const {
  const std::string name = text(key);
  if (name != "white" && name != "black") throw misfit(key, "white or black");
  return name == "white" ? Color::white : Color::black;
}

bool RequestBody::flag(const char* key, bool fallback) const {
  if (!has(key)) return fallback;
  if (!json_[key].is_boolean()) throw misfit(key, "true or false");
  return json_[key].get<bool>();
}

template <class Fits>
Json RequestBody::list(const char* key, const std::string& wanted, Fits fits) const {
  if (!has(key)) return Json::array();
  const Json& items = json_[key];
  if (!items.is_array() || !std::all_of(items.begin(), items.end(), fits))
    throw misfit(key, "a list of " + wanted);
  return items;
}

std::vector<std::string> RequestBody::texts(const char* key) const {
  return list(key, "strings", [](const Json& item) { return item.is_string(); });
}

std::vector<std::int64_t> RequestBody::numbers(const char* key, std::int64_t least,
                                               std::int64_t most) const {
  return list(key, fmt::format("whole numbers from {} to {}", least, most), [&](const Json& item) {
    return item.is_number_integer() && item >= least && item <= most;
  });
}

std::vector<RequestBody> RequestBody::objects(const char* key) const {
  std::vector<RequestBody> found;
  for (Json& item : list(key, "objects", [](const Json& each) { return each.is_object(); })) {
    found.push_back(RequestBody{});
    found.back().json_ = std::move(item);
  }
  return found;
}

}  // namespace luft::app
