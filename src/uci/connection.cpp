#include "uci/connection.hpp"

#include <luft/core/printable.hpp>

#include "core/text.hpp"

namespace luft::detail {
namespace {

constexpr std::size_t longest_line = 64 << 10;
// Far more than hundreds of lines of analysis need: 32 MB, and 1 MB for each second.
constexpr std::uint64_t bytes_at_once = 32'000'000;
constexpr std::uint64_t bytes_per_millisecond = 1000;

std::chrono::milliseconds time_until(SteadyClock::time_point deadline) {
  return std::chrono::ceil<std::chrono::milliseconds>(deadline - SteadyClock::now());
}

}  // namespace

void Connection::send(std::string_view line) { process_->write(concat(line, '\n')); }

void Connection::request(std::string_view line) {
  requested_at_ = SteadyClock::now();
  bytes_since_request_ = 0;
  send(line);
}

Result<std::optional<std::string_view>> Connection::next_line(std::chrono::milliseconds wait) {
  if (received_.find('\n', taken_) == std::string::npos) {
    if (const auto more = read_more(wait); !more) return more.error();
  }
  const std::size_t end = received_.find('\n', taken_);
  if (end == std::string::npos) return std::optional<std::string_view>{};
  const std::size_t start = std::exchange(taken_, end + 1);
  return std::optional{trimmed(std::string_view{received_}.substr(start, end - start))};
}

Result<void> Connection::read_more(std::chrono::milliseconds wait) {
  received_.erase(0, std::exchange(taken_, 0));
  const std::size_t before = received_.size();
  if (before > longest_line) {
    return Error{ErrorCode::engine_failed, "wrote a line of more than 64 KiB."};
  }
  if (!process_->read(received_, wait)) return ending();
  bytes_since_request_ += received_.size() - before;
  const std::uint64_t elapsed = -time_until(requested_at_).count();
  if (bytes_since_request_ > bytes_at_once + elapsed * bytes_per_millisecond) {
    return Error{ErrorCode::engine_failed, "flooded its output."};
  }
  return {};
}

Result<void> Connection::ask(std::string_view question, std::string_view answer,
                             const std::function<void(std::string_view)>& hear) {
  request(question);
  const SteadyClock::time_point deadline = requested_at_ + timeout_;
  for (auto left = timeout_; left.count() > 0; left = time_until(deadline)) {
    const auto line = next_line(left);
    if (!line) return line.error();
    if (*line == answer) return {};
    if (*line && hear) hear(**line);
  }
  return unanswered(question);
}

void Connection::quit() {
  request("quit");
  const SteadyClock::time_point deadline = requested_at_ + std::chrono::milliseconds{500};
  for (auto left = time_until(deadline); left.count() > 0; left = time_until(deadline)) {
    if (!next_line(left)) return;
  }
}

Error Connection::unanswered(std::string_view question) const {
  const auto wait = timeout_.count();
  const std::string time = wait % 1000 == 0 ? concat(wait / 1000, " s") : concat(wait, " ms");
  return {ErrorCode::engine_failed, concat("did not answer \"", question, "\" in ", time, ".")};
}

// Its last line on standard error often says what it lacks, such as a library or a network.
Error Connection::ending() {
  const std::string how = process_->finish();
  std::string_view said = trimmed(process_->last_errors());
  said.remove_prefix(said.rfind('\n') + 1);
  return {ErrorCode::engine_failed,
          said.empty() ? how + '.' : concat(how, ", saying \"", printable(said), "\".")};
}

}  // namespace luft::detail
