#pragma once

#include <string>
#include <vector>

#include "pgn/encoding.hpp"
#include "pgn/place.hpp"
#include "pgn/text.hpp"

namespace luft::detail {

// Whole games, which any thread can read without the rest of the input.
struct PgnBatch {
  enum class Kind {
    games,
    oversized,   // the start of a game past the limit
    overflow,    // more of that game, and no new one
    binary,      // no text: the input, or the rest of it, is compressed or binary
    unreadable,  // no text: reading failed
  };

  Kind kind = Kind::games;
  std::string refusal;  // what to say of a binary batch
  Place start;
  bool is_first = false;
  bool is_last = false;
  bool breaks_off = false;   // reading failed right after it
  std::vector<char> buffer;  // never shrinks, so that a batch can be filled again for free
  std::size_t size = 0;

  [[nodiscard]] PgnText text() const noexcept {
    return {buffer.data(), buffer.data() + size, is_last};
  }
};

// Cuts input into batches. The cuts depend on the bytes alone, not on how they arrive.
class PgnSplitter {
 public:
  static constexpr std::size_t usual_batch_size = 128 << 10;

  explicit PgnSplitter(ByteSource bytes, std::size_t batch_size = usual_batch_size)
      : source_(std::move(bytes)), batch_size_(batch_size) {}

  // False at the end.
  bool next(PgnBatch& batch);

 private:
  void fill(PgnBatch& batch, std::size_t wanted);
  std::size_t cut_games(PgnBatch& batch);
  std::size_t cut_overflow(const PgnBatch& batch, std::size_t from);

  TextSource source_;
  std::size_t batch_size_;
  std::string carried_;  // read already, for the next batch
  Place place_;
  bool started_ = false;
  bool ended_ = false;
  bool overflowing_ = false;
  bool owes_refusal_ = false;  // the text before binary data has been given
};

}  // namespace luft::detail
