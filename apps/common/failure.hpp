#pragma once

#include <luft/core/result.hpp>
#include <stdexcept>
#include <string>
#include <string_view>

namespace luft::app {

enum class ExitStatus : int {
  success = 0,
  bad_input = 1,
  bad_call = 2,  // or a file could not be read or written
};

// Ends a command: the message, if any, goes to standard error, and the status to the shell.
class Failure : public std::runtime_error {
 public:
  Failure(ExitStatus status, const std::string& message)
      : std::runtime_error(message), status_(status) {}

  [[nodiscard]] ExitStatus status() const noexcept { return status_; }

 private:
  ExitStatus status_;
};

// "Cannot write games.pgn: No space left on device.", from `errno`.
Failure file_failure(std::string_view verb, std::string_view path);

template <class T>
T value_or_fail(Result<T> result, ExitStatus status = ExitStatus::bad_input) {
  if (!result) throw Failure{status, result.error().message()};
  return std::move(result).value();
}

}  // namespace luft::app
