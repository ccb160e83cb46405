#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace luft::match {

using Deadline = std::chrono::steady_clock::time_point;

// A child program that is spoken to a line at a time. It ends with this object.
class Process {
 public:
  // The program is looked for in PATH. Throws a Failure if it cannot be started.
  explicit Process(std::vector<std::string> arguments);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  // A child that has died shows that by not answering.
  void write_line(const std::string& line) const;
  // Empty if the child has ended or the deadline has passed.
  std::optional<std::string> read_line(Deadline deadline);

 private:
  pid_t id_ = 0;
  int socket_ = -1;
  std::string unread_;
};

}  // namespace luft::match
