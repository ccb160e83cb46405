#pragma once

#include <chrono>
#include <functional>
#include <optional>

#include "uci/child_process.hpp"

namespace luft::detail {

using SteadyClock = std::chrono::steady_clock;

// A running engine, spoken to a line at a time, in bounded memory. Its errors are predicates such
// as "crashed with signal 11.", for the caller to put the engine's name before.
class Connection {
 public:
  Connection(std::unique_ptr<ChildProcess> process, std::chrono::milliseconds timeout)
      : process_(std::move(process)), timeout_(timeout) {}

  [[nodiscard]] std::chrono::milliseconds timeout() const noexcept { return timeout_; }

  void send(std::string_view line);
  // Sends a line that has an answer. The limit on the engine's output counts from here.
  void request(std::string_view line);
  // The next line, which lasts until the next call. Empty if none is whole within `wait`.
  Result<std::optional<std::string_view>> next_line(std::chrono::milliseconds wait);
  // Requests, and waits for `answer`. `hear` gets the lines before it.
  Result<void> ask(std::string_view question, std::string_view answer,
                   const std::function<void(std::string_view)>& hear = {});
  Result<void> await_readiness() { return ask("isready", "readyok"); }
  // Gives the engine a moment to end by itself.
  void quit();

  [[nodiscard]] Error unanswered(std::string_view question) const;

 private:
  Result<void> read_more(std::chrono::milliseconds wait);
  Error ending();

  std::unique_ptr<ChildProcess> process_;
  std::chrono::milliseconds timeout_;
  std::string received_;
  std::size_t taken_ = 0;  // how much of that has been handed out
  SteadyClock::time_point requested_at_;
  std::uint64_t bytes_since_request_ = 0;
};

}  // namespace luft::detail
