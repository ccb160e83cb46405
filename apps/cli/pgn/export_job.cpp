#include "cli/pgn/export_job.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <luft/collection/csv.hpp>
#include <luft/collection/dropped_text.hpp>
#include <luft/core/printable.hpp>
#include <luft/variant/notation.hpp>

#include "cli/pgn/formats.hpp"
#include "common/opening_names.hpp"

namespace luft::app {
namespace {

// Before an input is replaced, the tree tells whether a --strip option has taken anything away.
bool needs_tree(const ExportOptions& options, const ReplacedInput& replaced) {
  const bool strips = options.strip_comments || options.strip_variations || options.strip_nags;
  return options.format != "pgn" || options.drop_duplicates || options.add_openings ||
         options.move_notation() != MoveNotation::san || (strips && replaced.exists());
}

std::optional<std::string> loss_of(std::optional<std::string_view> text) {
  if (!text) return std::nullopt;
  return fmt::format("the text {} would be lost", quoted_excerpt(*text));
}

bool has_code(const std::vector<PgnProblem>& problems, ErrorCode code) {
  return std::ranges::count(problems, code, &PgnProblem::code) > 0;
}

}  // namespace

ExportJob::ExportJob(const ExportOptions& options, const GameFilter& filter,
                     const ReplacedInput& replaced, Destination& destination)
    : options_(options),
      filter_(filter),
      replaced_(replaced),
      destination_(destination),
      streams_(!needs_tree(options, replaced)),
      writer_({.comments = !options.strip_comments,
               .variations = !options.strip_variations,
               .nags = !options.strip_nags}),
      builder_(options),
      filtered_(filter, consumer()) {}

PgnVisitor& ExportJob::consumer() noexcept {
  return streams_ ? static_cast<PgnVisitor&>(writer_) : builder_;
}

bool ExportJob::read_game(PgnChunk& chunk) {
  if (chunk.entries().empty()) {
    if (!chunk.is_part_of_oversized_game()) unread_ = chunk.text();
    text().reserve(chunk.text().size() * 3 / 2);
  }
  const bool must_keep_all = replaced_.exists() && !exported_.loss;
  const bool is_filtered = !filter_.empty();
  const std::size_t written = text().size();
  if (!chunk.visit_next(is_filtered ? filtered_ : consumer())) {
    if (must_keep_all) exported_.loss = loss_of(dropped_between_games(unread_));
    return false;
  }

  const FilterVerdict& verdict = filtered_.verdict();
  const bool is_wanted = !is_filtered || verdict.passes();
  if (is_wanted) {
    streams_ ? keep_streamed(chunk) : builder_.variant() ? write_variant(chunk) : write_tree(chunk);
  } else {
    text().resize(written);
  }
  if (verdict.is_unclear() && exported_.unclear++ == 0) {
    exported_.unclear_example = fmt::format("{} {} at {}:{}", verdict.unclear_tag(),
                                            quoted_excerpt(verdict.unclear_value()),
                                            chunk.text_name(), chunk.entries().back().line());
  }
  if (must_keep_all) look_for_loss(chunk, is_wanted);
  return true;
}

std::optional<std::size_t> ExportJob::last_game(std::size_t file) {
  exported_.text = std::move(text());
  return destination_.select(exported_, file);
}

void ExportJob::deliver(const PgnChunk& /*chunk*/, std::size_t file) {
  destination_.write(exported_, file);
}

void ExportJob::keep_streamed(PgnChunk& chunk) {
  if (!writer_.error()) {
    exported_.games.push_back({text().size(), chunk.entries().size()});
  } else if (chunk.entries().back().report().errors().empty()) {
    chunk.add_error(*writer_.error());
  }
}

void ExportJob::write_tree(PgnChunk& chunk) {
  PgnGame& game = builder_.game();
  const MoveNotation notation = options_.move_notation();
  std::optional<GameIdentity> identity;
  if (options_.drop_duplicates && game.errors().empty()) identity.emplace(game);
  if (options_.add_openings) add_opening_tags(game, *opening_names());
  // Only JSON can say that a game is incomplete.
  if (options_.format == "jsonl") {
    append_jsonl(text(), game, chunk.entries().back().report(), notation);
  } else if (!game.errors().empty()) {
    return;
  } else if (options_.format == "csv") {
    text() += to_csv(game, options_.columns, notation);
  } else if (options_.format == "epd") {
    append_epd(text(), game, options_.last_position);
  } else if (const Result<std::string> pgn = to_pgn_checked(game, notation)) {
    text() += *pgn;
  } else {
    return chunk.add_error(pgn.error());
  }
  exported_.games.push_back({text().size(), chunk.entries().size(), identity});
}

// It has no opening's name.
void ExportJob::write_variant(PgnChunk& chunk) {
  const PgnGame& header = builder_.game();
  const VariantGame& game = *builder_.variant();
  const std::string final_fen = to_fen(*chunk.entries().back().report().final_variant_position());
  if (options_.format == "jsonl") {
    append_jsonl(text(), header, game.mainline(), final_fen);
  } else if (!header.errors().empty()) {
    return;
  } else if (options_.format == "csv") {
    text() += to_csv(header, options_.columns, game.mainline(), final_fen);
  } else if (options_.format == "epd") {
    ++exported_.variants_left_out;
    return;
  } else if (game.error()) {
    return chunk.add_error(*game.error());
  } else {
    text() += game.text();
  }
  std::optional<GameIdentity> identity;
  if (options_.drop_duplicates && !game.error()) identity = game.identity(header);
  exported_.games.push_back({text().size(), chunk.entries().size(), identity});
}

void ExportJob::look_for_loss(PgnChunk& chunk, bool is_wanted) {
  const PgnEntry& game = chunk.entries().back();
  const std::string_view own = game.report().text();
  const std::string_view before =
      unread_.empty() ? "" : std::string_view{unread_.data(), own.data()};
  if (const auto above = loss_of(dropped_between_games(before))) {
    exported_.loss = fmt::format("{} (above line {})", *above, game.line());
  } else if (const auto within = loss_in_game(chunk, is_wanted)) {
    exported_.loss = fmt::format("{} (the game at line {})", *within, game.line());
  }
  unread_ = {own.data() + own.size(), chunk.text().data() + chunk.text().size()};
}

// What neither the output nor the rejects would have of it.
std::optional<std::string> ExportJob::loss_in_game(PgnChunk& chunk, bool is_wanted) const {
  const PgnReport& report = chunk.entries().back().report();
  if (has_code(report.errors(), ErrorCode::unreadable_input)) return "it is not PGN";
  if (!report.errors().empty()) {
    if (replaced_.keeps_rejects()) return std::nullopt;
    return "its games with errors would be lost without --rejects FILE";
  }
  if (!is_wanted) return "the games that the filters leave out would be lost";
  if (!builder_.stripped_by().empty()) {
    return fmt::format("what {} takes away would be lost", builder_.stripped_by());
  }
  if (!report.is_utf8()) return "it is not UTF-8, and without --encoding its letters may be lost";
  if (has_code(report.warnings(), ErrorCode::invalid_fen)) return "a part of a FEN would be lost";
  return loss_of(dropped_in_game(report, chunk.tag("Result").value_or("")));
}

}  // namespace luft::app
