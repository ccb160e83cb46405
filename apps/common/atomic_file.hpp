#pragma once

#include <string>
#include <string_view>

namespace luft::app {

// A file that appears whole or not at all, even if the program is killed or the power fails. It is
// written beside its place and renamed there, with the permissions of the file that it replaces. A
// symbolic link is followed. A device or a pipe cannot be replaced, and is written directly.
// Every call throws a Failure that names the file.
class AtomicFile {
 public:
  explicit AtomicFile(std::string path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  // Without a commit, what was there before stays.
  ~AtomicFile();

  void write(std::string_view text);
  // Puts the file in place, on the disk. Nothing may be written afterwards.
  void commit();

 private:
  void open_temporary();
  void give_name();

  std::string path_;
  std::string target_;     // empty when writing directly
  std::string temporary_;  // empty while the file has no name
  int descriptor_ = -1;
};

// Replaces the file at `path` with `text`.
void write_atomically(const std::string& path, std::string_view text);

}  // namespace luft::app
