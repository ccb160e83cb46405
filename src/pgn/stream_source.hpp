#pragma once

#include <istream>

#include "pgn/encoding.hpp"

namespace luft::detail {

inline ByteSource bytes_of(std::istream& in) {
  return [&in](char* buffer, std::size_t size) {
    try {
      in.read(buffer, static_cast<std::streamsize>(size));
    } catch (const std::ios::failure&) {
      // A stream may be set to throw, even at its end. Its flags say what happened.
    }
    return static_cast<std::size_t>(in.gcount());
  };
}

// Whether a stream that gives no more bytes stopped short of its end.
inline bool has_broken(const std::istream& in) { return in.bad() || !in.eof(); }

}  // namespace luft::detail
