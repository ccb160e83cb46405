#include "pgn/movetext.hpp"

#include <algorithm>
#include <luft/core/printable.hpp>

#include "pgn/between_games.hpp"
#include "pgn/encoding.hpp"
#include "pgn/foreign_move.hpp"
#include "pgn/limits.hpp"
#include "pgn/split_move.hpp"

namespace luft::detail {
namespace {

// Whether the movetext from `at` to `end` has that number, with or without a dot.
bool has_move_number(const PgnText& text, const char* at, const char* end, int number) {
  while ((at = text.skip_space(at).end) < end) {
    if (*at == '{' || *at == ';') {
      at = text.read_comment(at).end;
    } else if (*at == ')' || *at == ',') {
      ++at;
    } else {
      const Word word = read_word(text, at);
      const std::string_view digits{at, std::find_if_not(at, word.end, is_digit)};
      if (word.kind == Word::Kind::number && parse_count(digits) == number) return true;
      at = word.end;
    }
  }
  return false;
}

// Whether nothing but remarks, comments and a result is left of the movetext.
bool only_ending_follows(const PgnText& text, const char* at) {
  while (!closes_movetext(text, at)) {
    at = text.skip_space(at).end;
    while (*at == '{' || *at == ';') at = text.skip_space(text.read_comment(at).end).end;
    if (*at == '(') return read_bracketed_result(text, at).has_value();
    const Word word = read_word(text, at);
    if (word.kind == Word::Kind::result) return true;
    if (word.kind != Word::Kind::remark)
      return word.result && closes_movetext(text, word.result_end);
    at = word.end;
  }
  return true;
}

// A rule under the game, or the dash in "Nc6 — White resigns".
bool is_closing_dash(const PgnText& text, const Word& word) {
  if (word.kind != Word::Kind::null_move) return false;
  if (word.text == "---") return closes_movetext(text, word.end);
  return word.text == "-" && only_ending_follows(text, word.end);
}

}  // namespace

void MovetextReader::begin(const PgnText& text, const TagSection& tags,
                           const std::optional<Position>& start, PgnVisitor* visitor,
                           ProblemList& problems) {
  text_ = text;
  tags_ = &tags;
  visitor_ = visitor;
  problems_ = &problems;
  if (start) start_ = *start;
  lines_.reset(start);
  variant_.clear();
  moves_left_ = most_pgn_moves;
  has_moves_ = splits_moves_ = false;
  letter_error_.reset();
  open_number_ = nullptr;
  closing_result_.reset();
  likely_language_.reset();
}

void MovetextReader::begin_variant(const variants::Position& start) {
  lines_.reset(Position{});
  variant_.start(start);
}

Color MovetextReader::turn() const noexcept {
  return variant_ ? variant_.position().turn() : lines_.current().position.turn();
}

int MovetextReader::move_number() const noexcept {
  return variant_ ? variant_.position().fullmove_number()
                  : lines_.current().position.fullmove_number();
}

const char* MovetextReader::read(const char* at) {
  begin_ = at_ = prose_checked_to_ = at;
  read_to_end();
  close_open_lines();
  advise_language();
  for (Space space = text_.skip_space(at_); !space.has_blank_line; space = text_.skip_space(at_)) {
    const char next = *space.end;
    if (next != '{' && next != ';' && next != '}' && next != ')') break;
    at_ = space.end;
    read_token();
  }
  return at_;
}

void MovetextReader::read_to_end() {
  const bool is_standard = !variant_;
  do {
    if (is_standard) read_plain_moves();
    const Space space = text_.skip_space(at_);
    const char* const next = space.end;
    if (next == text_.end || starts_any_tag(text_, next)) return;
    if (space.has_blank_line && next_game_starts(next)) return;
    at_ = next;
  } while (read_token());
}

// Nearly all of a file passes through here. It stops before anything unusual.
void MovetextReader::read_plain_moves() {
  LineOfPlay& line = lines_.current();
  do {
    at_ = run_.scan(text_, at_, plain_moves_, !is_shown());
    if (run_.size == 0) return;
    has_moves_ = true;
    open_number_ = nullptr;
    if (lines_.is_skipping()) continue;

    const int allowed = std::min(run_.size, moves_left_);
    int played = 0;
    for (; played < allowed; ++played) {
      const PlainMove& plain = run_.moves[played];
      line.before_last_move = line.position;
      const Move move = plain.play(Access::state(line.position));
      if (move == Move{}) break;
      if (visitor_ == nullptr) continue;
      visitor_->move(line.before_last_move, move);
      if (plain.nag != 0) visitor_->nag(plain.nag);
    }
    count_moves(played);
    if (played < run_.size) {
      at_ = run_.words[played];
      return;
    }
  } while (run_.size == PlainRun::capacity);
}

void MovetextReader::count_moves(int moves) noexcept {
  lines_.current().plies += moves;
  moves_left_ -= moves;
}

// Reads the one token at `at_`. False if it ends the game.
bool MovetextReader::read_token() {
  switch (*at_) {
    case '{':
    case ';': read_comment(); break;
    case '(': open_variation(); break;
    case ')': close_variation(); break;
    case '$': read_nag(); break;
    case ',': ++at_; break;
    case '}': problems_->warn(at_++, "A \"}\" that closes no comment was skipped."); break;
    default: return read_any_word();
  }
  return true;
}

// Asked after a blank line in a game that has had no result.
bool MovetextReader::next_game_starts(const char* at) {
  if (lines_.depth() > 0 && !closing_result_) return false;
  if (is_digit(*at)) return has_moves_ && starts_first_move(text_, at);
  if (at < prose_checked_to_ || std::string_view{"{};()$,"}.find(*at) != std::string_view::npos) {
    return false;
  }
  const Word word = read_word(text_, at);
  if (!word.may_be_prose() || open_number_ != nullptr) return false;

  // Prose is between two games if nothing of this one comes after it.
  const BetweenGames between = scan_between_games(text_, at);
  prose_checked_to_ = between.end;
  if (between.suspect_prose != nullptr || between.has_result) return false;
  return between.end == text_.end || starts_any_tag(text_, between.end) ||
         (has_moves_ && starts_first_move(text_, between.end));
}

void MovetextReader::read_comment() {
  const char* const begin = at_;
  const CommentSpan comment = text_.read_comment(at_);
  at_ = comment.end;
  if (comment.text.size() > longest_pgn_string) {
    problems_->fail(begin,
                    {ErrorCode::limit_exceeded, "The comment is longer than the limit of 1 MiB."});
  } else if (comment.closed) {
    show_comment(comment.text);
  } else if (text_.ends_input(at_)) {
    problems_->fail(
        begin, {ErrorCode::cut_off, "The file ends inside this comment: its \"}\" is missing."});
  } else {
    problems_->fail(
        begin, {ErrorCode::invalid_pgn, "This comment is never closed: its \"}\" is missing."});
  }
}

void MovetextReader::show_comment(std::string_view text) {
  if (is_shown()) visitor_->comment(as_comment_text(text, scratch_));
}

void MovetextReader::read_nag() {
  const char* const begin = at_++;
  while (is_digit(*at_)) ++at_;
  if (lines_.is_skipping()) return;
  const std::optional<int> number = parse_count({begin + 1, at_});
  if (number && *number <= 0xffff) {
    if (visitor_ != nullptr) visitor_->nag(static_cast<PgnNag>(*number));
  } else if (text_.ends_input(begin + 1)) {
    problems_->fail(begin, {ErrorCode::cut_off, "The file ends inside a glyph."});
  } else {
    problems_->fail(
        begin, {ErrorCode::invalid_pgn, concat(quoted_excerpt({begin, at_}),
                                               " is not a glyph: those go from $0 to $65535.")});
  }
}

bool MovetextReader::read_any_word() {
  const char* const begin = at_;
  Word word = read_word(text_, at_);
  if (word.result && word.kind != Word::Kind::result && is_result_after_all(begin, word)) {
    word.kind = Word::Kind::result;
    word.end = word.result_end;
  } else if (open_number_ == nullptr && is_closing_dash(text_, word)) {
    word.kind = Word::Kind::filler;
  } else {
    join_split_move(begin, word);
  }
  at_ = word.end;

  switch (word.kind) {
    case Word::Kind::number: read_number(begin, word); return true;
    case Word::Kind::filler: break;
    case Word::Kind::remark:
      if (word.text.empty()) break;
      show_comment(word.text);
      open_number_ = nullptr;
      break;
    case Word::Kind::result:
      // Some programs end a variation with a result too. Its ")" then cancels this one.
      closing_result_ = {word.result.value_or(WrittenResult{}), {begin, word.end}};
      open_number_ = nullptr;
      return lines_.depth() > 0;
    default:
      has_moves_ = true;
      open_number_ = nullptr;
      if (!lines_.is_skipping()) read_move(begin, word);
  }
  for (const PgnNag nag : word.nags) {
    if (is_shown()) visitor_->nag(nag);
  }
  return true;
}

// "0-0", "+/-" and their like are a result only as the last word, and where more speaks for it.
bool MovetextReader::is_result_after_all(const char* at, const Word& word) {
  if (lines_.depth() > 0 || open_number_ != nullptr) return false;
  if (!closes_movetext(text_, word.result_end)) {
    // Without moves, the usual result may follow: "+/- 1-0".
    const char* const next = text_.skip_space(word.result_end).end;
    if (has_moves_ || read_word(text_, next).kind != Word::Kind::result) return false;
  }
  if (is_digit(*at) && word.result_end > word.end) return true;  // "0 - 0" is never castling
  const TagPair* const tag = tags_->find("Result");
  const bool may_say_so = tag != nullptr && tag->raw_value.size() <= longest_pgn_word;
  const auto tagged = may_say_so ? parse_written_result(tag->value(scratch_)) : std::nullopt;
  if (tagged && tagged->kind == word.result->kind && tagged->result == word.result->result)
    return true;
  if (!has_moves_) return !tags_->empty() && tags_->find("FEN") == nullptr;
  // Where White's moves have numbers, its castling would have one.
  return word.text == "0-0" && !lines_.is_skipping() && turn() == Color::white &&
         has_move_number(text_, begin_, at, move_number() - 1);
}

// Move numbers are not checked, but what may be a numeric move must not vanish as one.
void MovetextReader::read_number(const char* at, Word& word) {
  const std::string_view digits{at, std::find_if_not(at, word.end, is_digit)};
  const bool is_doubtful =
      digits.size() >= 4 || (open_number_ != nullptr && is_digit(word.end[-1]));
  open_number_ = at;
  if (!is_doubtful || lines_.is_skipping() || parse_count(digits) == move_number()) return;
  word.text = digits;
  read_move(at, word);
}

void MovetextReader::join_split_move(const char* at, Word& word) {
  // A glyph needs a move before it. That holds while skipping too, or the game could end elsewhere.
  if (open_number_ != nullptr && (word.text == "N" || word.text == "D"))
    word.kind = Word::Kind::move;
  if (lines_.is_skipping()) return;
  const std::optional<SplitMove> split = find_split_move(text_, word);
  if (!split) return;
  const bool may_be_glyph = word.kind == Word::Kind::filler && !splits_moves_;
  const auto judge = [&](const auto& position) {
    return judge_lone_letter(*split, position, language_, {begin_, at});
  };
  const LoneLetter letter = !may_be_glyph ? LoneLetter::piece
                            : variant_    ? judge(variant_.position())
                                          : judge(lines_.current().position);
  if (letter == LoneLetter::piece) {
    word = split->whole;
    splits_moves_ = true;
  } else if (letter == LoneLetter::likely_glyph) {
    problems_->warn(
        at, concat(quoted_excerpt(split->letter), " was read as a glyph, and not as the start of ",
                   printable(split->whole.text), "."));
  } else if (letter == LoneLetter::either) {
    refuse_move(at, word,
                {ErrorCode::ambiguous_move,
                 concat("That could be a glyph or a piece: write ", printable(split->whole.text),
                        ", or put the move's number before ", printable(split->rest), ".")});
  }
}

void MovetextReader::read_move(const char* at, const Word& word) {
  LineOfPlay& line = lines_.current();
  if (moves_left_ == 0) {
    problems_->fail(
        at, {ErrorCode::limit_exceeded, "The game has more than the limit of 250,000 moves."});
    lines_.skip_rest_of_game();
  } else if (word.kind == Word::Kind::too_long) {
    problems_->fail(at, {ErrorCode::limit_exceeded,
                         concat(quoted_excerpt(word.text),
                                " is longer than the limit of 255 bytes for a move.")});
    lines_.skip_rest_of_line();
  } else if (variant_) {
    const Result<void> played = variant_.play(word, language_, visitor_);
    played ? count_moves(1) : refuse_move(at, word, played.error());
  } else if (word.kind == Word::Kind::null_move) {
    Position next = line.position;
    if (const Result<void> passed = next.pass(); !passed)
      return refuse_move(at, word, passed.error());
    if (visitor_ != nullptr) visitor_->null_move(line.position);
    line.before_last_move = std::exchange(line.position, next);
    count_moves(1);
  } else if (const Result<Move> move = parse_pgn_move(line.position, word.text, language_)) {
    line.before_last_move = line.position;
    line.position.play_unchecked(*move);
    if (visitor_ != nullptr) visitor_->move(line.before_last_move, *move);
    count_moves(1);
  } else {
    refuse_move(at, word, move.error());
  }
}

void MovetextReader::refuse_move(const char* at, const Word& word, const Error& error) {
  lines_.skip_rest_of_line();
  const bool is_unreadable = error.code() == ErrorCode::invalid_notation;
  const bool may_be_cut_off =
      is_unreadable ? !word.looks_like_move() : error.code() == ErrorCode::promotion_required;
  if (may_be_cut_off && text_.ends_input(word.end)) {
    problems_->fail(at, {ErrorCode::cut_off, concat("The file ends inside the game, at ",
                                                    quoted_excerpt(word.text), ".")});
    return;
  }
  const bool names_piece = std::any_of(word.text.begin(), word.text.end(),
                                       [](char c) { return is_upper(c) || is_wide(c); });
  if (names_piece && !letter_error_ && !variant_) letter_error_ = problems_->error_count();

  const std::string number = concat(move_number(), turn() == Color::white ? "." : "...");
  const std::string subject =
      is_unreadable ? concat("At move ", number) : concat(number, " ", printable(word.text), ":");
  problems_->fail(at, error.with_message(concat(subject, " ", error.message())));
}

void MovetextReader::advise_language() {
  if (!letter_error_) return;
  const std::vector<Language> languages = better_languages(text_, {begin_, at_}, start_, language_);
  if (languages.empty()) return;
  likely_language_ = languages.front();
  std::string names;
  for (const Language language : languages) names += concat(names.empty() ? "" : " or ", language);
  problems_->add_to_error(*letter_error_,
                          concat("The game's piece letters fit another language: ", names, "."));
}

void MovetextReader::open_variation() {
  if (const char* const end = draw_offer_end(text_, at_)) {
    at_ = end;
    return show_comment("Draw offered");
  }
  if (const std::optional<BracketedResult> result = read_bracketed_result(text_, at_)) {
    const std::string spelling{as_utf8_line(result->text, scratch_)};
    problems_->warn(at_, concat("The result ", quoted_excerpt(spelling),
                                " is in brackets, so it is only kept in a comment."));
    at_ = result->end;
    return show_comment(concat("Result: ", spelling));
  }
  const char* const bracket = at_++;
  if (lines_.is_skipping()) return lines_.skip_variation();

  if (lines_.depth() == deepest_pgn_nesting) {
    problems_->fail(bracket, {ErrorCode::limit_exceeded,
                              "Variations are nested deeper than the limit of 1,000."});
  } else if (lines_.current().plies == 0) {
    problems_->fail(bracket, {ErrorCode::invalid_pgn,
                              "A variation must come after the move that it replaces."});
  } else if (visitor_ == nullptr || visitor_->begin_variation()) {
    variant_.enter_variation();
    return lines_.enter_variation(bracket);
  }
  lines_.skip_variation();
}

void MovetextReader::close_variation() {
  if (lines_.depth() == 0)
    return problems_->warn(at_++, "A \")\" that closes no variation was skipped.");
  ++at_;
  closing_result_.reset();
  open_number_ = nullptr;
  leave_variation();
}

void MovetextReader::leave_variation() {
  if (!lines_.leave_variation()) return;
  variant_.leave_variation();
  if (visitor_ != nullptr) visitor_->end_variation();
}

void MovetextReader::close_open_lines() {
  const bool is_cut_off = !closing_result_ && text_.ends_input(at_);
  const bool has_said_so = problems_->last_error_is(ErrorCode::cut_off);
  if (lines_.depth() > 0 && !lines_.is_skipping_mainline() && !has_said_so) {
    problems_->fail(lines_.has_entered_variation() ? lines_.current().opened_at : at_,
                    is_cut_off ? Error{ErrorCode::cut_off, "The file ends inside this variation."}
                               : Error{ErrorCode::invalid_pgn,
                                       "This variation is never closed: a \")\" is missing."});
  } else if (is_cut_off && open_number_ != nullptr && !has_said_so) {
    problems_->fail(open_number_, {ErrorCode::cut_off, "The file ends after this move number."});
  }
  if (lines_.depth() > 0) lines_.skip_rest_of_game();
  while (lines_.depth() > 0) leave_variation();
}

}  // namespace luft::detail
