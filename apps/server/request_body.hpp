#pragma once

#include <cstdint>
#include <luft/core/color.hpp>
#include <optional>
#include <string>
#include <vector>

#include "common/json.hpp"

namespace luft::app {

// A request's JSON object. A key that is null counts as missing. Whatever does not fit throws an
// ApiError that names the key.
class RequestBody {
 public:
  explicit RequestBody(const std::string& text);

  [[nodiscard]] bool has(const char* key) const;
  [[nodiscard]] std::string text(const char* key) const;
  [[nodiscard]] std::int64_t number(const char* key, std::int64_t least = 0,
                                    std::int64_t most = std::int64_t{1} << 53) const;
  [[nodiscard]] Color color(const char* key) const;
  // These may be missing.
  [[nodiscard]] bool flag(const char* key, bool fallback = false) const;
  [[nodiscard]] std::vector<std::string> texts(const char* key) const;
  [[nodiscard]] std::vector<std::int64_t> numbers(const char* key, std::int64_t least,
                                                  std::int64_t most) const;
  [[nodiscard]] std::vector<RequestBody> objects(const char* key) const;

 private:
  RequestBody() = default;

  // Empty if the key is missing. `wanted` says in words what `fits` tests.
  template <class Fits>
  Json list(const char* key, const std::string& wanted, Fits fits) const;

  Json json_;
};

}  // namespace luft::app
