#pragma once

#include <luft/core/result.hpp>
#include <stdexcept>
#include <string>
#include <utility>

#include "common/json.hpp"
#include "server/reply.hpp"

namespace luft::app {

// Ends a request with an HTTP status and {"error": {...}}.
struct ApiError : std::runtime_error {
  ApiError(int http_status, std::string_view code, const std::string& message)
      : std::runtime_error(message),
        status(http_status),
        body{{"error", {{"code", code}, {"message", message}}}} {}
  // The library refuses.
  explicit ApiError(const Error& error)
      : std::runtime_error(error.message()),
        status(error.code() == ErrorCode::limit_exceeded ? 413 : 422),
        body{{"error", error_json(error)}} {}

  int status;
  Json body;
};

inline Reply json_reply(const Json& json, int status = 200) {
  return {.status = status, .body = json_line(json)};
}

template <class T>
T value_or_refuse(Result<T> result) {
  if (!result) throw ApiError{result.error()};
  return std::move(result).value();
}

}  // namespace luft::app
