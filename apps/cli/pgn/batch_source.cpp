#include "cli/pgn/batch_source.hpp"

#include <sys/stat.h>
#include <unistd.h>

namespace luft::app {
namespace {

// Empty if one of them is a pipe.
std::optional<std::uint64_t> total_size(const std::vector<std::string>& paths) {
  std::uint64_t total = 0;
  bool is_known = true;
  for (const std::string& path : paths) {
    struct stat status {};
    if ((path == "-" ? fstat(STDIN_FILENO, &status) : stat(path.c_str(), &status)) != 0) {
      throw file_failure("read", path);
    }
    is_known = is_known && S_ISREG(status.st_mode);
    total += static_cast<std::uint64_t>(status.st_size);
  }
  return is_known ? std::optional{total} : std::nullopt;
}

}  // namespace

BatchSource::BatchSource(std::vector<std::string> paths)
    : paths_(std::move(paths)), progress_(total_size(paths_), "bytes") {}

bool BatchSource::next(detail::PgnBatch& batch) {
  while (!splitter_ || !splitter_->next(batch)) {
    splitter_.reset();
    if (const auto name = unpacker_ ? unpacker_->next_text() : std::nullopt) {
      text_name_ = *name;
      splitter_.emplace(
          [this](char* buffer, std::size_t size) { return unpacker_->read(buffer, size); });
      continue;
    }
    unpacker_.reset();
    if (next_path_ == paths_.size()) return false;
    unpacker_ = unpack(file_.emplace(paths_[next_path_++], progress_));
  }
  return true;
}

}  // namespace luft::app
