#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/pgn/unpacker.hpp"
#include "pgn/splitter.hpp"

namespace luft::app {

// The batches of every text in every file, in order.
class BatchSource {
 public:
  // Throws a Failure at once if a file is missing.
  explicit BatchSource(std::vector<std::string> paths);

  // False at the end.
  bool next(detail::PgnBatch& batch);
  // Where the last batch is from.
  [[nodiscard]] const std::string& text_name() const noexcept { return text_name_; }

 private:
  std::vector<std::string> paths_;
  std::size_t next_path_ = 0;
  Progress progress_;
  std::optional<RawFile> file_;
  std::unique_ptr<Unpacker> unpacker_;
  std::optional<detail::PgnSplitter> splitter_;
  std::string text_name_;
};

}  // namespace luft::app
