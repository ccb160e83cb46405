#pragma once

#include <luft/pgn/visitor.hpp>
#include <luft/variant/notation.hpp>
#include <utility>
#include <vector>

#include "pgn/word.hpp"

namespace luft::detail {

// The positions of a game in a variant, for the lines that `LinesOfPlay` has entered.
class VariantLines {
 public:
  // Whether the game that is being read is one.
  explicit operator bool() const noexcept { return !lines_.empty(); }
  void clear() noexcept { lines_.clear(); }
  void start(const variants::Position& position) { lines_.assign(1, {position, position}); }

  [[nodiscard]] const variants::Position& position() const noexcept {
    return lines_.back().position;
  }
  // Plays a move or a null move on the present line, and tells any `visitor` of it.
  Result<void> play(const Word& word, Language language, PgnVisitor* visitor) {
    Line& line = lines_.back();
    variants::Position next = line.position;
    std::optional<variants::Move> move;
    if (word.kind == Word::Kind::null_move) {
      if (Result<void> passed = next.pass(); !passed) return passed;
    } else {
      const Result<variants::Move> parsed = parse_move(next, word.text, {language, true});
      if (!parsed) return parsed.error();
      next.play_unchecked(move.emplace(*parsed));
    }
    line.before_last_move = std::exchange(line.position, next);
    if (visitor != nullptr) visitor->variant_move(line.before_last_move, move);
    return {};
  }

  // These two do nothing in standard chess.
  void enter_variation() {
    if (*this) lines_.push_back({lines_.back().before_last_move, lines_.back().before_last_move});
  }
  void leave_variation() noexcept {
    if (*this) lines_.pop_back();
  }

 private:
  struct Line {
    variants::Position position;
    variants::Position before_last_move;
  };
  std::vector<Line> lines_;
};

}  // namespace luft::detail
