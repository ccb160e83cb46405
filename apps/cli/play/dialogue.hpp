#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "cli/play/line_reader.hpp"
#include "cli/play/table.hpp"

namespace luft::app {

// A game to sit down to, and what to tell the player about it.
struct Seating {
  std::unique_ptr<Table> table;
  std::string note;
  bool is_loaded = false;
};

// Where the commands "new" and "load" get their games.
struct GameSource {
  std::function<std::unique_ptr<Table>(const Players&)> next_game;
  std::function<Seating(const std::filesystem::path&)> load;
};

// The conversation at the terminal: it reads moves and commands, and shows what they did.
class Dialogue {
 public:
  Dialogue(Seating first, GameSource games, ScreenOptions screen);

  // Until "quit" or the end of input.
  void run(const std::string& greeting);

 private:
  struct TypedCommand {
    std::string_view name;
    std::string_view argument;
    std::string_view help;
    void (Dialogue::*run)(std::string_view argument);
  };
  static std::span<const TypedCommand> commands();

  // dialogue.cpp
  void handle(std::string_view line);
  void play_move(std::string_view text);
  void ask_for_promotion(std::string_view move);
  bool answers_promotion(std::string_view line);
  bool answers_draw_offer(std::string_view line);
  void start(std::unique_ptr<Table> table);
  void show(const std::string& news = {});
  void show_or_explain(const Result<void>& change);
  void say(std::string_view text) const;
  [[nodiscard]] Window window() const;
  [[nodiscard]] bool is_screen_outdated() const;
  [[nodiscard]] std::string prompt() const;
  [[nodiscard]] std::vector<std::string> completions(std::string_view before) const;

  // commands.cpp
  void board(std::string_view argument);
  void draw(std::string_view move);
  void fen(std::string_view argument);
  void flip(std::string_view argument);
  void help(std::string_view argument);
  void hint(std::string_view argument);
  void history(std::string_view argument);
  void level(std::string_view number);
  void load(std::string_view file);
  void moves(std::string_view square);
  void new_game(std::string_view argument);
  void quit(std::string_view argument);
  void rating(std::string_view number);
  void redo(std::string_view argument);
  void resign(std::string_view argument);
  void retry(std::string_view argument);
  void review(std::string_view argument);
  void save(std::string_view file);
  void swap(std::string_view argument);
  void undo(std::string_view argument);
  void why(std::string_view move);
  void play_again(Players players);
  void change_players(const Players& players);

  std::unique_ptr<Table> table_;
  GameSource games_;
  ScreenOptions screen_;
  std::unique_ptr<LineReader> reader_;
  std::optional<std::string> unfinished_promotion_;
  bool shown_as_over_ = false;
  bool has_drawn_ = false;
  bool is_loaded_;  // so the next game takes after this one, and not after the flags
  bool quitting_ = false;
};

}  // namespace luft::app
