#include "common/first_game.hpp"

#include <fmt/format.h>

#include <fstream>
#include <luft/collection/dropped_text.hpp>
#include <luft/files/text_file.hpp>
#include <luft/pgn/reader.hpp>

#include "common/failure.hpp"

namespace luft::app {
namespace {

namespace fs = std::filesystem;

// Whether the reader had to take the first game for Windows-1252.
bool needs_encoding(const std::string& text) {
  struct Check : PgnVisitor {
    bool is_utf8 = true;
    bool wants_moves() override { return false; }
    void end_game(const PgnReport& report) override { is_utf8 = report.is_utf8(); }
  } check;
  PgnReader::from_text(text).visit_next(check);
  return !check.is_utf8;
}

// Whether `text` has more than its first game would be written with, such as a title or a footer.
bool has_unwritten_text(const std::string& text) {
  struct Check : PgnVisitor {
    std::string_view whole;
    std::string result_tag;
    bool has_more = false;
    void tag(std::string_view name, std::string_view value) override {
      if (name == "Result") result_tag = value;
    }
    void end_game(const PgnReport& report) override {
      const std::size_t start = whole.find(report.text());
      has_more = start == std::string_view::npos || dropped_in_game(report, result_tag) ||
                 dropped_between_games(whole.substr(0, start)) ||
                 dropped_between_games(whole.substr(start + report.text().size()));
    }
  } check;
  check.whole = text;
  PgnReader::from_text(text).visit_next(check);
  return check.has_more;
}

struct Reading {
  std::optional<PgnGame> record;
  bool is_alone = false;
  bool is_english = true;

  [[nodiscard]] bool is_sound() const { return record && record->errors().empty(); }
};

Reading reading_by(PgnReader reader) {
  Reading first{reader.next()};
  first.is_alone = !reader.next();
  return first;
}

// Luft writes English letters whatever its player types, so a file may be in either.
Reading best_reading(const std::string& text, Language language) {
  Reading english = reading_by(PgnReader::from_text(text));
  if (language == Language::english || !english.record) return english;
  Reading other = reading_by(PgnReader::from_text(text, {.language = language}));
  other.is_english = false;
  if (!other.record) return english;
  // Both can be legal and differ: R is a king in French.
  const bool english_fits =
      english.is_sound() == other.is_sound()
          ? english.record == other.record || english.record->tag("Site") == own_site ||
                english.record->mainline().size() > other.record->mainline().size()
          : english.is_sound();
  return english_fits ? std::move(english) : std::move(other);
}

}  // namespace

FirstGame read_first_game(const fs::path& file, const ReadOptions& options) {
  return first_game_in(content_of(file), file, options);
}

FirstGame first_game_in(const std::optional<std::string>& bytes, const fs::path& file,
                        const ReadOptions& options) {
  const std::string text = text_of(file, bytes, options.encoding);
  const auto [pgn, is_alone, is_english] = best_reading(text, options.language);
  if (!pgn) throw Failure{ExitStatus::bad_input, fmt::format("{} holds no game.", file.string())};

  Result<GameRecord> record = GameRecord::from_pgn(*pgn);
  if (!record) {
    const auto& errors = pgn->errors();
    const std::string place =
        errors.empty() ? "" : fmt::format(":{}:{}", errors[0].line(), errors[0].column());
    throw Failure{ExitStatus::bad_input,
                  fmt::format("{}{}: {}", file.string(), place, record.error().message())};
  }

  const bool keeps_result =
      pgn->result() == PgnResult::unfinished || pgn->result() == record->pgn().result();
  const bool is_encoding_guessed = needs_encoding(text);
  const bool is_utf16 = text.find('\0') != std::string::npos;
  const bool is_in_own_form = is_english && bytes == text && !is_encoding_guessed && !is_utf16;
  const bool is_rewritable = is_in_own_form && is_alone && keeps_result &&
                             pgn->warnings().empty() && !has_unwritten_text(text);
  return {std::move(*record), is_rewritable ? bytes : std::nullopt, is_encoding_guessed};
}

}  // namespace luft::app
