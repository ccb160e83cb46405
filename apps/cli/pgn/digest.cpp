#include "cli/pgn/digest.hpp"

#include <fmt/core.h>

#include "cli/pgn/wrong_result.hpp"
#include "common/terminal.hpp"
#include "core/utf8.hpp"

namespace luft::app {
namespace {

std::string player(const detail::PgnParser& parser, std::string_view side) {
  const std::string name = detail::quoted(parser.tag(side).value_or("?"));
  return name.substr(1, name.size() - 2);
}

}  // namespace

void Digest::read(const detail::PgnBatch& batch, detail::PgnParser& parser, const Job& job,
                  const ReadingOptions& options) {
  using Kind = detail::PgnBatch::Kind;
  starts_text = batch.is_first;
  ends_text = batch.is_last;
  parser.start(batch);
  while (job.read_game(parser, output)) {
    const PgnReport& game = parser.report();
    ++totals.games;
    totals.plies += static_cast<std::uint64_t>(game.plies());
    totals.games_with_errors += game.errors().empty() ? 0 : 1;
    totals.games_with_warnings += game.warnings().empty() ? 0 : 1;
    if (auto reason = job.list_wrong_result ? why_result_is_wrong(parser) : std::nullopt) {
      wrong_results.push_back({text_name, parser.first_line(), totals.games,
                               parser.tag("White").value_or("?"), parser.tag("Black").value_or("?"),
                               game.result(), std::move(*reason)});
    }
    if (game.errors().empty() && game.warnings().empty()) continue;

    notes.push_back({totals.games, player(parser, "White") + " - " + player(parser, "Black"),
                     game.errors(), game.warnings()});
    if (game.errors().empty() || !options.rejects) continue;
    rejects += game.text();
    if (batch.kind != Kind::games) continue;
    rejects += game.text().find("\r\n") != std::string_view::npos ? "\r\n\r\n" : "\n\n";
  }
  if (batch.kind == Kind::overflow && options.rejects)
    rejects.append(batch.text().begin, batch.size);
}

Reporter::Reporter(const ReadingOptions& options, const Job& job)
    : job_(job), quiet_(options.quiet) {
  if (options.rejects) rejects_.emplace(*options.rejects == "-" ? "/dev/stdout" : *options.rejects);
}

void Reporter::add(const Digest& digest) {
  if (digest.starts_text) games_in_text_ = 0;
  for (const Digest::Note& note : digest.notes) {
    const auto show = [&](std::string_view kind, const std::vector<PgnProblem>& problems) {
      for (const PgnProblem& problem : problems) {
        report(fmt::format("{}:{}:{}: {}: game {} ({}): {}", digest.text_name, problem.line(),
                           problem.column(), kind, games_in_text_ + note.game, note.players,
                           problem.message()));
      }
    };
    show("error", note.errors);
    if (!quiet_) show("warning", note.warnings);
  }
  for (WrongResult wrong : digest.wrong_results) {
    wrong.game += games_in_text_;
    job_.list_wrong_result(wrong);
  }
  if (rejects_) rejects_->write(digest.rejects);

  games_in_text_ += digest.totals.games;
  totals_.games += digest.totals.games;
  totals_.plies += digest.totals.plies;
  totals_.games_with_errors += digest.totals.games_with_errors;
  totals_.games_with_warnings += digest.totals.games_with_warnings;
  if (digest.ends_text && games_in_text_ == 0 && !quiet_) {
    report(digest.text_name + ": warning: There is no game in it.");
  }
}

Totals Reporter::finish() {
  if (rejects_) rejects_->commit();
  return totals_;
}

}  // namespace luft::app
