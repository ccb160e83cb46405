#include "cli/pgn/reporter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <luft/core/printable.hpp>

#include "cli/same_file.hpp"
#include "common/terminal.hpp"

namespace luft::app {
namespace {

bool has_problem(const PgnReport& game) {
  return !game.errors().empty() || !game.warnings().empty();
}

std::string short_name(PgnChunk& chunk, std::string_view side) {
  const std::string name = quoted_excerpt(chunk.tag(side).value_or("?"));
  return name.substr(1, name.size() - 2);
}

}  // namespace

void Reporter::note_players(PgnChunk& chunk, Players& players) {
  if (!has_problem(chunk.entries().back().report())) return;
  players.push_back(short_name(chunk, "White") + " - " + short_name(chunk, "Black"));
}

Reporter::Reporter(const ReadingOptions& options) : quiet_(options.quiet) {
  if (options.rejects) rejects_.emplace(output_path(*options.rejects));
}

void Reporter::add(const PgnChunk& chunk, std::size_t games, std::size_t file,
                   const Players& players) {
  // A part of a game may end inside a character.
  const bool is_utf8 = chunk.is_part_of_oversized_game() ||
                       std::ranges::all_of(chunk.entries(), &PgnReport::is_utf8, &PgnEntry::report);
  if (!is_utf8 && !quiet_ && std::exchange(advised_file_, file) != file) {
    advise_on_encoding(chunk.text_name());
  }
  auto pair = players.begin();
  for (const PgnEntry& game : std::span{chunk.entries()}.first(games)) {
    ++totals_.games;
    totals_.plies += static_cast<std::uint64_t>(game.report().plies());
    if (has_problem(game.report())) add_problems(chunk, game.report(), *pair++);
  }
  if (rejects_ && chunk.is_part_of_oversized_game() && chunk.entries().empty()) {
    rejects_->add_part(chunk.text());
  }
  has_game_in_text_ = !chunk.entries().empty() || (has_game_in_text_ && !chunk.starts_text());
  if (chunk.ends_text() && !has_game_in_text_ && !quiet_) {
    report(chunk.text_name() + ": warning: There is no game in it.");
  }
}

void Reporter::add_problems(const PgnChunk& chunk, const PgnReport& game,
                            std::string_view players) {
  const auto show = [&](std::string_view kind, const std::vector<PgnProblem>& problems,
                        std::string advice) {
    for (const PgnProblem& problem : problems) {
      report(fmt::format("{}:{}:{}: {}: game {} ({}): {}{}", chunk.text_name(), problem.line(),
                         problem.column(), kind, game.number(), players, problem.message(),
                         std::exchange(advice, {})));
    }
  };
  const std::optional<Language> language = game.likely_language();
  show("error", game.errors(),
       language ? fmt::format(" Try --language {}.", to_string(*language)) : "");
  if (!quiet_) show("warning", game.warnings(), "");
  if (!game.warnings().empty()) ++totals_.games_with_warnings;
  if (game.errors().empty()) return;
  ++totals_.games_with_errors;
  if (!rejects_) return;
  // An input that is no text gives a game without any.
  const bool is_whole = !chunk.is_part_of_oversized_game() && !game.text().empty();
  is_whole ? rejects_->add_game(game.text()) : rejects_->add_part(game.text());
}

void Reporter::warn_of(const Warnings& warnings) const {
  if (quiet_) return;
  for (const std::string& warning : warnings) report("warning: " + warning);
}

Totals Reporter::finish() {
  if (rejects_) rejects_->commit();
  return totals_;
}

}  // namespace luft::app
