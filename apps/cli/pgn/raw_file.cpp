#include "cli/pgn/raw_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "core/text.hpp"

namespace luft::app {

RawFile::RawFile(const std::string& path, Progress& progress)
    : name_(path == "-" ? "<stdin>" : path),
      progress_(progress),
      descriptor_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) throw file_failure("read", name_);
  try {
    std::array<char, 512> block{};
    for (std::size_t count = 1; count > 0 && head_.size() < block.size();) {
      count = read_some(block.data(), block.size() - head_.size());
      head_.append(block.data(), count);
    }
    // A terminal would ask for more after its end-of-file key.
    if (head_.size() < block.size()) close(std::exchange(descriptor_, -1));
  } catch (const Failure&) {
    close(descriptor_);
    throw;
  }
}

RawFile::~RawFile() {
  if (descriptor_ >= 0) close(descriptor_);
}

std::size_t RawFile::read(char* buffer, std::size_t size) {
  const std::size_t count = bytes_read_ < head_.size()
                                ? head_.copy(buffer, size, static_cast<std::size_t>(bytes_read_))
                                : read_some(buffer, size);
  bytes_read_ += count;
  progress_.advance(count);
  return count;
}

std::size_t RawFile::read_some(char* buffer, std::size_t size) {
  while (descriptor_ >= 0) {
    const ssize_t count = ::read(descriptor_, buffer, size);
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) throw file_failure("read", name_);
  }
  return 0;
}

Failure RawFile::damaged(std::string_view reason) const {
  return {ExitStatus::bad_call,
          fmt::format("Cannot read {}: the archive is damaged or not supported ({}).", name_,
                      detail::trimmed(reason))};
}

}  // namespace luft::app
