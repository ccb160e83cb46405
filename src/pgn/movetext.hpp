#pragma once

#include <luft/pgn/visitor.hpp>
#include <optional>
#include <string>

#include "pgn/game_result.hpp"
#include "pgn/lines_of_play.hpp"
#include "pgn/plain_run.hpp"
#include "pgn/problem_list.hpp"
#include "pgn/tag_section.hpp"
#include "pgn/variant_lines.hpp"
#include "pgn/word.hpp"

namespace luft::detail {

// Reads the moves, comments, glyphs and variations of a game. Where they end never depends on the
// moves being legal, so skipped and broken games end where sound ones would.
class MovetextReader {
 public:
  explicit MovetextReader(Language language) : language_(language), plain_moves_(language) {}

  // Starts on a game. Without `start` its moves are skipped, and without `visitor` only checked.
  // All but `text` and `start` must last while the game is read.
  void begin(const PgnText& text, const TagSection& tags, const std::optional<Position>& start,
             PgnVisitor* visitor, ProblemList& problems);
  // After `begin` without a start: has the moves read after all, by the rules of a variant.
  void begin_variant(const variants::Position& start);
  // Reads the movetext at `at`, with the comments that follow its result closely. Returns the end.
  const char* read(const char* at);
  // Shows a comment at the point that reading has reached, unless that is skipped.
  void show_comment(std::string_view text);

  // These are about the game, once it is read.
  [[nodiscard]] const LineOfPlay& mainline() const noexcept { return lines_.current(); }
  [[nodiscard]] const variants::Position& variant_position() const noexcept {
    return variant_.position();
  }
  [[nodiscard]] bool has_moves() const noexcept { return has_moves_; }
  [[nodiscard]] const std::optional<ClosingResult>& closing_result() const noexcept {
    return closing_result_;
  }
  [[nodiscard]] std::optional<Language> likely_language() const noexcept {
    return likely_language_;
  }

 private:
  void read_to_end();
  void read_plain_moves();
  bool read_token();
  bool next_game_starts(const char* at);
  void read_comment();
  void read_nag();

  bool read_any_word();
  [[nodiscard]] bool is_result_after_all(const char* at, const Word& word);
  void read_number(const char* at, Word& word);
  void join_split_move(const char* at, Word& word);
  void read_move(const char* at, const Word& word);
  void count_moves(int moves) noexcept;
  void refuse_move(const char* at, const Word& word, const Error& error);
  void advise_language();

  void open_variation();
  void close_variation();
  void leave_variation();
  void close_open_lines();

  [[nodiscard]] Color turn() const noexcept;
  [[nodiscard]] int move_number() const noexcept;
  [[nodiscard]] bool is_shown() const noexcept {
    return visitor_ != nullptr && !lines_.is_skipping();
  }

  Language language_;
  PlainMoveCache plain_moves_;
  PlainRun run_;
  std::string scratch_;

  PgnText text_;
  const TagSection* tags_ = nullptr;
  PgnVisitor* visitor_ = nullptr;
  ProblemList* problems_ = nullptr;
  Position start_;

  const char* begin_ = nullptr;
  const char* at_ = nullptr;
  LinesOfPlay lines_;
  VariantLines variant_;  // in a variant, the positions of `lines_` are not used
  int moves_left_ = 0;
  bool has_moves_ = false;
  bool splits_moves_ = false;                // as in "N f3"
  std::optional<std::size_t> letter_error_;  // the first that another language might not have
  const char* open_number_ = nullptr;        // a move number that waits for its move
  const char* prose_checked_to_ = nullptr;
  std::optional<ClosingResult> closing_result_;
  std::optional<Language> likely_language_;
};

}  // namespace luft::detail
