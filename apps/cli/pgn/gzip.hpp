#pragma once

#include <zlib.h>

#include <vector>

#include "cli/pgn/raw_file.hpp"

namespace luft::app {

// libarchive reads gzip without checking its checksum, so that damage could pass for other moves.
// This asks zlib directly.
class GzipStream {
 public:
  explicit GzipStream(RawFile& file);
  GzipStream(const GzipStream&) = delete;
  GzipStream& operator=(const GzipStream&) = delete;
  ~GzipStream();

  // Zero at the end.
  std::size_t read(char* buffer, std::size_t size);

 private:
  RawFile& file_;
  z_stream stream_{};
  std::vector<char> packed_ = std::vector<char>(64 << 10);
  bool between_members_ = false;
};

}  // namespace luft::app
