#pragma once

#include <memory>
#include <optional>
#include <string>

#include "cli/pgn/raw_file.hpp"

namespace luft::app {

// The texts in a file: one if it is plain or compressed, and any number in an archive. Damage is a
// Failure, never an early end.
class Unpacker {
 public:
  virtual ~Unpacker() = default;

  // Moves to the next text, and returns its name for messages.
  virtual std::optional<std::string> next_text() = 0;
  // Zero at the end of that text.
  virtual std::size_t read(char* buffer, std::size_t size) = 0;
};

// Goes by the content, not by the name. `file` must outlive the result.
std::unique_ptr<Unpacker> unpack(RawFile& file);

// Whether the name ends as that of a compressed file does.
bool has_packed_name(const std::string& path);

}  // namespace luft::app
