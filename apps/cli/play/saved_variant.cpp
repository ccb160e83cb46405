#include "cli/play/saved_variant.hpp"

#include <fmt/format.h>

#include "common/data_folder.hpp"
#include "common/failure.hpp"
#include "common/local_time.hpp"

namespace luft::app {
namespace {

// What a game shows while its moves stay unread.
struct Glance : PgnVisitor {
  std::string variant;
  bool is_utf8 = true;

  void tag(std::string_view name, std::string_view value) override {
    if (name == "Variant") variant = value;
  }
  bool wants_moves() override { return false; }
  void end_game(const PgnReport& report) override { is_utf8 = report.is_utf8(); }
};

}  // namespace

std::string SavedVariant::text() const { return value_or_fail(to_pgn(game, header)); }

SavedVariant new_saved_variant(variants::Game game, const Players& players) {
  const GameRecord blank{Game{}, players, GameKind::game, local_time("%Y.%m.%d")};
  return {std::move(game), blank.pgn(), GameFile{games_folder()}};
}

std::optional<SavedVariant> read_saved_variant(const std::filesystem::path& file,
                                               const ReadOptions& options) {
  // A pipe can be read only once, and that is left for standard chess.
  std::error_code unreadable;
  if (!std::filesystem::is_regular_file(file, unreadable)) return std::nullopt;
  const std::optional<std::string> bytes = content_of(file);
  const std::string text = text_of(file, bytes, options.encoding);
  Glance first;
  PgnReader::from_text(text).visit_next(first);
  if (!variants::Catalog{}.find(first.variant)) return std::nullopt;

  const Result<variants::RecordedGame> record = variants::parse_pgn(text);
  if (!record) {
    throw Failure{ExitStatus::bad_input,
                  fmt::format("{}: {}", file.string(), record.error().message())};
  }
  const bool is_rewritable = to_pgn(record->game(), record->header()).value_or("") == bytes;
  return SavedVariant{record->game(), record->header(),
                      GameFile{games_folder(), file, is_rewritable ? bytes : std::nullopt},
                      !first.is_utf8, record->clock_problem()};
}

}  // namespace luft::app
