#pragma once

#include <luft/notation/move_words.hpp>

namespace luft::app {

// A move in notation, or else in English words.
inline Result<Move> parse_typed_move(const Position& position, std::string_view text,
                                     Language language = Language::english,
                                     std::optional<Move> last_move = {}) {
  const auto is_unread = [](const Result<Move>& move) {
    return !move && move.error().code() == ErrorCode::invalid_notation;
  };
  Result<Move> written = parse_move(position, text, {.language = language});
  if (!is_unread(written)) return written;
  Result<Move> spoken = parse_move_words(position, text, last_move);
  return is_unread(spoken) ? written : spoken;
}

}  // namespace luft::app
