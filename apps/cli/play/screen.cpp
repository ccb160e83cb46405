#include "cli/play/screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <luft/coach/evaluation.hpp>
#include <luft/core/printable.hpp>
#include <sstream>

#include "cli/game_text.hpp"
#include "common/opening_names.hpp"
#include "common/text.hpp"

namespace luft::app {
namespace {

template <class AnyGame>
std::string name_line(const AnyGame& game, const Players& players, Color color,
                      DiagramStyle style) {
  std::string line{side_name(color)};
  if (const auto& clock = game.clock()) line += "  " + clock_text(clock->time_left(color));
  if (players.is_computer(color)) {
    const std::string name = players.engine.empty() ? "computer" : printable(players.engine);
    line += players.rating ? fmt::format("  {}, {}", name, *players.rating)
                           : fmt::format("  {}, {}", name, players.strength());
  }
  const bool to_move = !game.is_game_over() && game.position().turn() == color;
  return to_move && style == DiagramStyle::color ? fmt::format("\x1b[1m{}\x1b[0m", line) : line;
}

// What `color` has captured, the greatest first, and its lead.
std::string captures_line(const Game& game, Color color, DiagramStyle style) {
  std::vector<PieceRef> captured = game.board().captured_pieces();
  std::ranges::stable_sort(captured, std::greater{}, &Piece::type);
  std::string line;
  for (const PieceRef& piece : captured) {
    if (piece->color() == color) continue;
    line += style == DiagramStyle::ascii ? std::string{piece->tile().letter()}
                                         : std::string{piece->symbol()};
    line += ' ';
  }
  const int lead = material_lead(game.position(), color);
  return lead > 0 ? fmt::format("{}+{}", line, lead) : line;
}

std::string captures_line(const variants::Game& game, Color color, DiagramStyle style) {
  return holdings(game.position(), color, style);
}

std::string san_of(const PlayedMove& played, Language language) {
  return to_san(played.position_before(), played.move(), language);
}

std::string san_of(const variants::PlayedMove& played, Language /*language*/) {
  return played.san();
}

// The last rows of the score sheet.
template <class AnyGame>
std::vector<std::string> move_lines(const AnyGame& game, Language language, std::size_t move_rows) {
  const auto& history = game.move_history();
  std::vector<std::string> rows;
  for (std::size_t ply = history.size() - std::min(history.size(), 2 * move_rows + 1);
       ply < history.size(); ++ply) {
    const auto& before = history[ply].position_before();
    const std::string san = san_of(history[ply], language);
    const bool by_white = before.turn() == Color::white;
    if (by_white || rows.empty()) {
      rows.push_back(fmt::format("{:>3}. {:<8}", before.fullmove_number(), by_white ? san : "..."));
    }
    if (!by_white) rows.back() += san;
  }
  if (rows.size() > move_rows)
    rows.erase(rows.begin(), rows.end() - static_cast<std::ptrdiff_t>(move_rows));
  rows.resize(move_rows);
  return rows;
}

int square_size_for(Window window, int files, int ranks) {
  constexpr int columns_beside = 36;
  constexpr int lines_below = 8;  // and above
  return std::clamp(std::min(((window.columns - columns_beside) / files - 1) / 2,
                             (window.lines - lines_below) / ranks),
                    1, 6);
}

template <class AnyGame>
std::string board_and_panel(const AnyGame& game, const Players& players,
                            const ScreenOptions& options) {
  const Color near = options.orientation;
  const int size = square_size_for(options.window, game.board().width(), game.board().height());
  // Two lines for each player, and the moves between them.
  const auto move_rows = static_cast<std::size_t>(size * game.board().height() - 4);
  std::vector<std::string> panel = move_lines(game, options.language, move_rows);
  panel.insert(panel.begin(), {name_line(game, players, opposite(near), options.style),
                               captures_line(game, opposite(near), options.style)});
  panel.insert(panel.end(), {captures_line(game, near, options.style),
                             name_line(game, players, near, options.style), ""});

  std::istringstream board{
      to_diagram(game.board(), {options.style, near, true, last_move_squares(game), size})};
  std::string screen = "\n";
  for (const std::string& beside : panel) {
    std::string row;
    std::getline(board, row);
    screen += fmt::format(" {}   {}", row, beside);
    screen.erase(screen.find_last_not_of(' ') + 1).push_back('\n');
  }
  return screen;
}

}  // namespace

std::string clock_text(std::chrono::milliseconds time) {
  const auto seconds = time.count() / 1000;
  if (seconds < 10) return fmt::format("0:{:02}.{}", seconds, time.count() % 1000 / 100);
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string draw_screen(const Game& game, const Players& players, const ScreenOptions& options) {
  std::string screen = board_and_panel(game, players, options);
  if (const auto opening = opening_of(game)) screen += ' ' + opening_title(*opening) + '\n';
  return screen + '\n';
}

std::string draw_screen(const variants::Game& game, const Players& players,
                        const ScreenOptions& options) {
  return fmt::format("{} {}\n\n", board_and_panel(game, players, options), game.variant().name());
}

}  // namespace luft::app
