#include "cli/pgn/gzip.hpp"

#include <new>

namespace luft::app {

GzipStream::GzipStream(RawFile& file) : file_(file) {
  constexpr int gzip_only = 16;
  if (inflateInit2(&stream_, MAX_WBITS + gzip_only) != Z_OK) throw std::bad_alloc{};
}

GzipStream::~GzipStream() { inflateEnd(&stream_); }

std::size_t GzipStream::read(char* buffer, std::size_t size) {
  stream_.next_out = reinterpret_cast<Bytef*>(buffer);
  stream_.avail_out = static_cast<uInt>(size);
  while (stream_.avail_out == size) {
    if (stream_.avail_in == 0) {
      stream_.next_in = reinterpret_cast<Bytef*>(packed_.data());
      stream_.avail_in = static_cast<uInt>(file_.read(packed_.data(), packed_.size()));
      if (stream_.avail_in == 0 && between_members_) break;
    }
    if (between_members_ && *stream_.next_in == 0) {  // padding
      ++stream_.next_in;
      --stream_.avail_in;
      continue;
    }
    if (std::exchange(between_members_, false)) inflateReset(&stream_);
    const int status = inflate(&stream_, Z_NO_FLUSH);
    between_members_ = status == Z_STREAM_END;
    if (status != Z_OK && status != Z_STREAM_END) {
      throw file_.damaged(stream_.msg != nullptr ? stream_.msg : "it is cut off");
    }
  }
  return size - stream_.avail_out;
}

}  // namespace luft::app
