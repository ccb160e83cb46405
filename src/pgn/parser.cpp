#include "pgn/parser.hpp"

#include <luft/core/printable.hpp>

#include "pgn/limits.hpp"

namespace luft::detail {
namespace {

Error too_large() {
  return {ErrorCode::limit_exceeded, "The game is larger than the limit of 8 MiB."};
}

// For a batch that holds no whole games.
Error refusal_of(const PgnBatch& batch) {
  switch (batch.kind) {
    case PgnBatch::Kind::oversized: return too_large();
    case PgnBatch::Kind::binary: return {ErrorCode::unreadable_input, batch.refusal};
    default: return {ErrorCode::unreadable_input, "The input could not be read."};
  }
}

// Where the result stands, if `text` has nothing else but comments before it; or null.
const char* find_lone_result(const PgnText& text) {
  const char* at = text.skip_space(text.begin).end;
  while (*at == '{') at = text.skip_space(text.read_comment(at).end).end;
  if (at == text.end) return nullptr;
  const Word word = read_word(text, at);
  return word.kind == Word::Kind::result && text.ends_input(word.end) ? at : nullptr;
}

}  // namespace

PgnParser::PgnParser(const PgnOptions& options) : movetext_(options.language) {
  if (options.variants != nullptr) variants_ = *options.variants;
}

void PgnParser::start(const PgnBatch& batch) {
  batch_ = &batch;
  text_ = batch.text();
  next_game_ = utf8_end_ = text_.begin;
  lines_ = {text_.begin, batch.start};
  batch_done_ = batch.kind == PgnBatch::Kind::overflow;
}

bool PgnParser::read_game(PgnVisitor* visitor) {
  if (batch_done_) return false;
  problems_.clear();
  const std::optional<GameStart> game = find_game();
  if (!game) return false;
  if (visitor != nullptr) visitor->begin_game();
  const char* const end = read_body(*game, visitor);
  make_report(game->text, end);
  if (visitor != nullptr) visitor->end_game(report_);
  // Last, so that a visitor that throws leaves the parser before this game.
  ++games_read_;
  next_game_ = end;
  batch_done_ = end == text_.end;
  return true;
}

std::optional<std::string> PgnParser::tag(std::string_view name) const {
  const TagPair* const found = tags_.find(name);
  if (found == nullptr) return std::nullopt;
  std::string scratch;
  return std::string{found->value(scratch)};
}

std::optional<PgnParser::GameStart> PgnParser::find_game() {
  const char* const first = text_.skip_space(next_game_).end;
  const BetweenGames between = scan_between_games(text_, first);
  if (batch_->kind != PgnBatch::Kind::games) return GameStart{first, between.end};

  const char* body = between.end;
  if (body == text_.end) {
    // A result alone is a game only if the input holds nothing else.
    const bool is_first = batch_->is_first && next_game_ == text_.begin;
    body = is_first ? find_lone_result(text_) : nullptr;
    if (body == nullptr) return std::nullopt;
  }
  warn_of_skipped(between);
  return GameStart{between.has_comments ? first : body, body};
}

// Returns where the game ends.
const char* PgnParser::read_body(const GameStart& game, PgnVisitor* visitor) {
  const char* end = tags_.read(text_, game.body, problems_);
  tags_.show(visitor, problems_);
  const bool wanted = visitor == nullptr || visitor->wants_moves();
  const bool is_whole = batch_->kind == PgnBatch::Kind::games;
  const TagPair* other_rules = nullptr;
  const std::optional<Position> start =
      wanted && is_whole ? tags_.start(problems_, other_rules) : std::nullopt;
  movetext_.begin(text_, tags_, start, visitor, problems_);
  report_.final_position_.reset();
  report_.final_variant_position_.reset();
  if (!is_whole) {
    problems_.fail(game.text, refusal_of(*batch_));
    return text_.end;
  }

  const bool is_variant = other_rules != nullptr && begin_variant(*other_rules, visitor);
  if ((start || is_variant) && visitor != nullptr) {
    if (start) visitor->begin_moves(*start);
    const auto show = [this](std::string_view comment) { movetext_.show_comment(comment); };
    scan_between_games(text_, game.text, show);
    tags_.for_each_comment(text_, show);
  }
  end = read_last_comments(movetext_.read(end));
  if (start) report_.final_position_ = movetext_.mainline().position;
  if (is_variant) {
    report_.final_variant_position_ =
        std::make_shared<variants::Position>(movetext_.variant_position());
  }
  if (static_cast<std::size_t>(end - game.text) > largest_pgn_game) {
    problems_.fail(game.text, too_large());
  }
  return end;
}

// For a Variant tag that is not chess. False, with an error, unless its moves are to be read.
bool PgnParser::begin_variant(const TagPair& tag, PgnVisitor* visitor) {
  std::string scratch;
  const std::string name{tag.value(scratch)};
  const auto refuse = [&](std::string_view supported) {
    problems_.fail(tag.begin,
                   {ErrorCode::unsupported_variant,
                    concat("The variant ", quoted_excerpt(name), " is not supported", supported)});
    return false;
  };
  constexpr std::string_view only_chess = " here: only standard chess and Chess960 are.";
  if (!variants_) return refuse(only_chess);
  const Result<variants::Variant> variant = variants_->find(name);
  if (!variant) return refuse(", so its moves cannot be read.");

  const std::optional<variants::Position> start = tags_.variant_start(*variant, problems_);
  if (!start) return false;
  if (visitor != nullptr && !visitor->begin_variant_moves(*start)) return refuse(only_chess);
  movetext_.begin_variant(*start);
  return true;
}

// Takes the comments that no other game follows, and returns where the game then ends.
const char* PgnParser::read_last_comments(const char* at) {
  if (text_.starts_tag(text_.skip_space(at).end)) return at;
  const BetweenGames between = scan_between_games(text_, at);
  if (between.end != text_.end) return at;
  warn_of_skipped(between);
  if (!between.has_comments) return at;
  scan_between_games(text_, at,
                     [this](std::string_view comment) { movetext_.show_comment(comment); });
  return between.end;
}

void PgnParser::warn_of_skipped(const BetweenGames& between) {
  const char* const prose = between.suspect_prose;
  if (prose == nullptr) return;
  std::string scratch;
  problems_.warn(prose,
                 concat(quoted_excerpt(as_utf8_line({prose, text_.line_end(prose)}, scratch)),
                        " was skipped as text between games."));
}

PgnResult PgnParser::read_result(const char* end) {
  const std::optional<ClosingResult>& closing = movetext_.closing_result();
  if (!closing && problems_.error_count() == 0) {
    if (batch_->breaks_off && text_.ends_input(end)) {
      problems_.fail(end, {ErrorCode::cut_off, "The input breaks off inside this game."});
    } else if (movetext_.has_moves() && !tags_.empty()) {
      problems_.warn(end, "No result closes the moves, so some may be missing.");
    }
  }
  const GameResult settled = settle_result(tags_.find("Result"), closing, problems_);
  if (!settled.comment.empty()) movetext_.show_comment(settled.comment);
  return settled.result;
}

void PgnParser::make_report(const char* begin, const char* end) {
  report_.number_ = games_read_ + 1;
  report_.text_ = {begin, end};
  if (utf8_end_ < end) utf8_end_ = begin + utf8_prefix_size({begin, text_.end});
  report_.is_utf8_ = utf8_end_ >= end;
  report_.result_ = read_result(end);
  report_.plies_ = movetext_.mainline().plies;
  report_.likely_language_ = movetext_.likely_language();
  report_.errors_.clear();
  report_.warnings_.clear();
  if (problems_.empty()) return;
  lines_.advance_to(next_game_);
  report_.errors_ = problems_.errors(lines_);
  report_.warnings_ = problems_.warnings(lines_);
}

}  // namespace luft::detail
