#pragma once

#include <luft/pgn/node.hpp>
#include <luft/pgn/report.hpp>
#include <optional>
#include <string>
#include <vector>

#include "pgn/text.hpp"

namespace luft::detail {

// Anything in movetext but a comment, a bracket or a `$` glyph, however it is spelled.
struct Word {
  enum class Kind {
    number,  // "12." or "12..."
    filler,  // "e.p." or "...", or glyphs alone
    move,    // or anything unknown
    null_move,
    result,
    too_long,
  };

  Kind kind = Kind::filler;
  const char* end = nullptr;
  std::string text;  // in UTF-8 with plain punctuation, and without its glyphs
  std::vector<PgnNag> nags;
  PgnResult result = PgnResult::unfinished;

  // Whether it would be a move in some position and some language.
  [[nodiscard]] bool looks_like_move() const;
};

// Takes at least one byte.
Word read_word(const PgnText& text, const char* at);

// A result in any of its spellings, in UTF-8.
std::optional<PgnResult> parse_result(std::string_view text);

// The glyph for a sign such as "!?" or "±".
std::optional<PgnNag> nag_for_sign(std::string_view sign) noexcept;

}  // namespace luft::detail
