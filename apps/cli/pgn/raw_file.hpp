#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "common/failure.hpp"
#include "common/progress.hpp"

namespace luft::app {

// The bytes of a file, or of standard input for "-". Calls throw a Failure that names it.
class RawFile {
 public:
  RawFile(const std::string& path, Progress& progress);
  RawFile(const RawFile&) = delete;
  RawFile& operator=(const RawFile&) = delete;
  ~RawFile();

  [[nodiscard]] const std::string& name() const noexcept { return name_; }
  // Its first bytes, enough to tell its format. `read` gives them too.
  [[nodiscard]] std::string_view head() const noexcept { return head_; }
  // Zero at the end.
  std::size_t read(char* buffer, std::size_t size);
  [[nodiscard]] std::uint64_t bytes_read() const noexcept { return bytes_read_; }

  [[nodiscard]] Failure damaged(std::string_view reason) const;

 private:
  std::size_t read_some(char* buffer, std::size_t size);

  std::string name_;
  Progress& progress_;
  int descriptor_;
  std::string head_;
  std::uint64_t bytes_read_ = 0;
};

}  // namespace luft::app
