#include "common/atomic_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <random>
#include <utility>

#include "common/failure.hpp"

namespace luft::app {
namespace {

namespace fs = std::filesystem;

// Where the links lead, even if nothing is there yet. Empty for an open descriptor's name, such as
// /dev/stdout, behind which the shell may be appending to a file.
std::string follow_links(fs::path path) {
  std::error_code error;
  for (int links = 0; links < 40 && fs::is_symlink(path, error); ++links) {
    if (fs::canonical(path.parent_path(), error).string().starts_with("/proc/")) return {};
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path.string();
}

std::string folder_of(const std::string& path) {
  const fs::path folder = fs::path{path}.parent_path();
  return folder.empty() ? "." : folder.string();
}

std::string temporary_name(const std::string& target) {
  return fmt::format("{}/.luft-{:08x}.tmp", folder_of(target), std::random_device{}());
}

}  // namespace

AtomicFile::AtomicFile(std::string path) : path_(std::move(path)) {
  struct stat old {};
  const bool exists = stat(path_.c_str(), &old) == 0;
  if (!exists && (errno != ENOENT || path_.empty())) throw file_failure("write", path_);
  if (!exists || S_ISREG(old.st_mode)) target_ = follow_links(path_);

  if (target_.empty()) {
    descriptor_ = open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
  } else if (!exists || access(target_.c_str(), W_OK) == 0) {
    open_temporary();
  }
  if (descriptor_ < 0) throw file_failure("write", path_);
  if (exists && !target_.empty()) {
    // Only root may give a file away, and some file systems have no permissions.
    std::ignore = fchown(descriptor_, old.st_uid, old.st_gid);
    std::ignore = fchmod(descriptor_, old.st_mode & 0777);
  }
}

AtomicFile::~AtomicFile() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

void AtomicFile::open_temporary() {
#ifdef O_TMPFILE
  // A file without a name leaves nothing behind when the program is killed.
  if (access("/proc/self/fd", X_OK) == 0) {
    descriptor_ = open(folder_of(target_).c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    if (descriptor_ >= 0) return;
  }
#endif
  std::string name = temporary_name(target_);
  descriptor_ = open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor_ >= 0) temporary_ = std::move(name);
}

void AtomicFile::give_name() {
  std::string name = temporary_name(target_);
  const std::string self = fmt::format("/proc/self/fd/{}", descriptor_);
  if (linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) != 0) {
    throw file_failure("write", path_);
  }
  temporary_ = std::move(name);
}

void AtomicFile::write(std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = ::write(descriptor_, text.data(), text.size());
    if (written < 0 && errno != EINTR) throw file_failure("write", path_);
    if (written > 0) text.remove_prefix(static_cast<std::size_t>(written));
  }
}

void AtomicFile::commit() {
  const bool replaces = !target_.empty();
  if (replaces && fsync(descriptor_) != 0) throw file_failure("write", path_);
  if (replaces && temporary_.empty()) give_name();
  if (close(std::exchange(descriptor_, -1)) != 0) throw file_failure("write", path_);
  if (!replaces) return;

  if (std::rename(temporary_.c_str(), target_.c_str()) != 0) throw file_failure("write", path_);
  temporary_.clear();
  // The new name is on the disk once its folder is. Not every file system can sync a folder.
  if (const int folder = open(folder_of(target_).c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
    fsync(folder);
    close(folder);
  }
}

void write_atomically(const std::string& path, std::string_view text) {
  AtomicFile file{path};
  file.write(text);
  file.commit();
}

}  // namespace luft::app
