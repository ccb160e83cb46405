#include <fmt/format.h>

#include <algorithm>
#include <luft/core/printable.hpp>

#include "cli/coach/review_forms.hpp"
#include "cli/pgn/commands.hpp"
#include "common/opening_names.hpp"

namespace luft::app {
namespace {

std::string numbered(const Position& position, Move move) {
  return to_movetext(position, std::array{move});
}

std::string tally_heading(std::string_view label, std::string_view note = {}) {
  return fmt::format("  {:<12} Accuracy  Moves  Inaccuracies  Mistakes  Blunders{}\n", label, note);
}

std::string tally_row(std::string_view label, const MoveTally& tally, std::string_view note = {}) {
  if (!tally.accuracy()) return {};
  return fmt::format("  {:<12} {:>7.0f}%  {:>5}  {:>12}  {:>8}  {:>8}{}\n", label,
                     *tally.accuracy(), tally.moves(), tally.count(Judgement::inaccuracy),
                     tally.count(Judgement::mistake), tally.count(Judgement::blunder), note);
}

std::string opening_line(const PgnGame& record) {
  const PgnNode* named = opening_names()->last_named(record.last());
  if (named == nullptr) return {};
  std::string line = "  " + opening_title(opening_names()->at(named->position()).value());
  if (const PgnNode* next = named->next()) {
    line += ", left with " + numbered(named->position(), next->move().value());
  }
  return line + '\n';
}

std::string error_lines(const ReviewedGame& game) {
  const std::vector<std::size_t> turning_points = game.review->turning_points();
  std::string text;
  for (const ReviewedMove& move : game.review->moves()) {
    const Position& before = move.position_before();
    if (move.judgement() < Judgement::mistake || game.player == opposite(before.turn())) continue;
    text += fmt::format(
        "  {} is a {}{}. {}\n", numbered(before, move.move()), to_string(*move.judgement()),
        std::ranges::count(turning_points, move.ply()) > 0 ? ", and a turning point" : "",
        move.explanation()->text());
  }
  return text;
}

std::string theme_rows(const PlayerReport& report) {
  const std::map<Theme, ThemeErrors> by_theme = report.themes();
  if (by_theme.empty()) return {};
  std::vector<std::pair<Theme, ThemeErrors>> themes{by_theme.begin(), by_theme.end()};
  std::ranges::stable_sort(themes, std::greater{}, [](const auto& theme) {
    return theme.second.allowed() + theme.second.missed();
  });
  std::string text = fmt::format("\n  {:<20} Allowed  Missed\n", "Tactic");
  for (const auto& [theme, errors] : themes) {
    text += fmt::format("  {:<20} {:>7}  {:>6}\n", theme_in_words(to_string(theme)),
                        errors.allowed(), errors.missed());
  }
  return text;
}

}  // namespace

std::string review_text(const ReviewedGame& game) {
  const std::string_view date = game.record.tag("Date").value_or("?");
  std::string text = fmt::format(
      "{}, {}{}\n{}{}", printable(players_in(game.record)), to_string(game.record.result()),
      date.empty() || date.starts_with('?') ? "" : ", " + printable(date),
      opening_line(game.record), tally_heading(""));
  for (const Color side : {Color::white, Color::black}) {
    text += tally_row(side_name(side), MoveTally{*game.review, side});
  }
  return text + error_lines(game) + '\n';
}

std::string report_text(const PlayerReport& report, std::string_view player) {
  std::string text = fmt::format("{}, in {}\n{}", printable(player), counted_games(report.games()),
                                 tally_heading("Phase"));
  for (const Phase phase : {Phase::opening, Phase::middlegame, Phase::endgame}) {
    text += tally_row(to_string(phase), report.in(phase));
  }
  text += tally_row("all", report.overall()) + theme_rows(report);
  for (const Color side : {Color::white, Color::black}) {
    if (report.openings(side).empty()) continue;
    text += '\n' + tally_heading(fmt::format("As {}", side_name(side)), "  Opening");
    for (const auto& [name, group] : report.openings(side)) {
      text += tally_row(counted_games(group.games()), group.moves(), "  " + name);
    }
  }
  return text;
}

}  // namespace luft::app
