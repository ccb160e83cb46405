#pragma once

#include <array>

#include "core/text.hpp"
#include "pgn/limits.hpp"
#include "pgn/plain_move.hpp"
#include "pgn/text.hpp"

namespace luft::detail {

// Skips spaces and up to one line end: a blank line may end the game.
LUFT_INLINE const char* skip_plain_space(const char* at) noexcept {
  if (at[0] == ' ' && at[1] > ' ') [[likely]] {
    return at + 1;
  }
  while (*at == ' ') ++at;
  at += *at == '\r' ? 1 : 0;
  at += *at == '\n' ? 1 : 0;
  while (*at == ' ') ++at;
  return at;
}

// Skips "12." or "12...", and the space after it. Digits without a dot may be a result.
LUFT_INLINE const char* skip_plain_number(const char* at) noexcept {
  if (!is_digit(*at)) return at;
  const char* dot = at + 1;
  while (is_digit(*dot)) ++dot;
  if (*dot != '.') return at;
  while (*++dot == '.') {
  }
  return *dot > ' ' ? dot : skip_plain_space(dot);
}

// 16 for a word that is at least so long.
LUFT_INLINE int plain_word_size(const char* word) noexcept {
  const ByteBlock block{word};
  return std::countr_zero(block.up_to<' '>() | block.any_of<')'>() | 1U << ByteBlock::size);
}

// Plain moves that follow each other. They are all scanned before any is played: the processor
// cannot foresee which piece moves next, and finds out soonest if the word is already looked up.
struct PlainRun {
  static constexpr int capacity = 128;

  // Stops before anything unusual, and returns where.
  const char* scan(const PgnText& text, const char* at, PlainMoveCache& cache,
                   bool skips_comments) noexcept {
    int count = 0;
    while (count < capacity) {
      const char* word = skip_plain_space(at);
      if (*word == '{') {
        if (!skips_comments) break;
        const char* const close = find_any<'{', '}'>(word + 1, text.end);
        if (*close != '}' || static_cast<std::size_t>(close - word) > longest_pgn_string) break;
        at = close + 1;
        continue;
      }
      word = skip_plain_number(word);
      const int word_size = plain_word_size(word);
      if (word_size >= 8) break;
      const PlainMove& move = cache.look_up(word, word_size);
      if (move.kind == PlainMove::Kind::other) break;
      moves[count] = move;
      words[count++] = word;
      at = word + word_size;
    }
    size = count;
    return at;
  }

  int size = 0;
  std::array<PlainMove, capacity> moves;
  std::array<const char*, capacity> words{};
};

}  // namespace luft::detail
