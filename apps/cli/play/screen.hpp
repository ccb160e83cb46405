#pragma once

#include <chrono>
#include <luft/variant/game.hpp>
#include <string>

#include "common/players.hpp"

namespace luft::app {

struct Window {
  int columns = 0;
  int lines = 0;

  friend bool operator==(Window, Window) = default;
};

struct ScreenOptions {
  DiagramStyle style = DiagramStyle::ascii;
  Color orientation = Color::white;
  Language language = Language::english;
  Window window{};  // which the board grows to fill
};

// The board, and beside it each player's clock and captures and the latest moves.
std::string draw_screen(const Game& game, const Players& players, const ScreenOptions& options);
// In a variant, the pocket or the checks stand in place of the captures.
std::string draw_screen(const variants::Game& game, const Players& players,
                        const ScreenOptions& options);

// "1:05:00", "4:59", or under ten seconds "0:09.5".
std::string clock_text(std::chrono::milliseconds time);

}  // namespace luft::app
