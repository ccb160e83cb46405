#include "match/process.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

#include "common/failure.hpp"

namespace luft::match {

Process::Process(std::vector<std::string> arguments) {
  // A socket and not two pipes, because writing to it need not raise SIGPIPE.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw app::file_failure("start", arguments.front());
  }
  std::vector<char*> pointers;
  pointers.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) pointers.push_back(argument.data());
  pointers.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  const int error = posix_spawnp(&id_, pointers[0], &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  socket_ = ends[0];
  if (error != 0) {
    close(socket_);
    errno = error;
    throw app::file_failure("start", arguments.front());
  }
}

Process::~Process() {
  close(socket_);
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

void Process::write_line(const std::string& line) const {
  const std::string text = line + '\n';
  send(socket_, text.data(), text.size(), MSG_NOSIGNAL);
}

std::optional<std::string> Process::read_line(Deadline deadline) {
  while (unread_.find('\n') == std::string::npos) {
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    pollfd input{.fd = socket_, .events = POLLIN, .revents = 0};
    if (left.count() <= 0 || poll(&input, 1, static_cast<int>(left.count())) <= 0)
      return std::nullopt;
    std::array<char, 4096> bytes;
    const ssize_t size = read(socket_, bytes.data(), bytes.size());
    if (size <= 0) return std::nullopt;
    unread_.append(bytes.data(), size);
  }
  const std::size_t length = unread_.find('\n');
  std::string line = unread_.substr(0, length);
  unread_.erase(0, length + 1);
  return line;
}

}  // namespace luft::match
