#pragma once

#include <gif_lib.h>

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace luft::app {

// A square animation that repeats for ever.
class GifWriter {
 public:
  using Pixels = std::vector<std::uint32_t>;  // 0xRRGGBB, row by row

  explicit GifWriter(int size);
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;

  void add(Pixels frame, int centiseconds);
  std::string finish();

 private:
  int size_;
  Pixels last_;
  std::string bytes_;
  std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_;
};

}  // namespace luft::app
