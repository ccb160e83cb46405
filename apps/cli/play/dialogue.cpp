#include "cli/play/dialogue.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <luft/files/fold.hpp>

#include "cli/game_text.hpp"
#include "common/failure.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"

namespace luft::app {
namespace {

Color natural_orientation(const Players& players) {
  return players.is_computer(Color::white) && !players.is_computer(Color::black) ? Color::black
                                                                                 : Color::white;
}

}  // namespace

Dialogue::Dialogue(Seating first, GameSource games, ScreenOptions screen)
    : games_(std::move(games)), screen_(screen), is_loaded_(first.is_loaded) {
  start(std::move(first.table));
  reader_ = make_line_reader({[this] { return prompt(); },
                              [this] {
                                table_->tick();
                                return is_screen_outdated();
                              },
                              [this](std::string_view before) { return completions(before); }});
}

void Dialogue::run(const std::string& greeting) {
  show(greeting);
  while (!quitting_) {
    flush_output();
    if (table_->state().is_computer_to_think) {
      table_->move_for_computer(reader_->is_interactive() ? Pace::human : Pace::at_once);
      show();
      continue;
    }
    const std::optional<std::string> line = reader_->read_line();
    if (!line) break;
    table_->tick();
    if (is_screen_outdated()) {
      unfinished_promotion_.reset();
      show();
    }
    try {
      handle(*line);
    } catch (const Failure& failure) {
      say(failure.what());
    }
  }
  // On standard error, since the screen may have gone to a file that nobody reads.
  if (table_->save_failure()) report("The game is not saved. " + *table_->save_failure());
  const std::string file = table_->location();
  std::error_code unreadable;
  if (reader_->is_interactive() && !table_->save_failure() &&
      std::filesystem::exists(file, unreadable)) {
    say("The game is saved in " + file);
  }
}

void Dialogue::handle(std::string_view line) {
  // A file name must stay as it is; anything else may have come through a word processor.
  line = trimmed(line);
  const std::string_view first_word = line.substr(0, line.find_first_of(white_space));
  const std::string word = fold_name(first_word);
  const std::string_view argument = trimmed(line.substr(first_word.size()));
  if (word.empty() && argument.empty()) return;
  if (answers_promotion(line) || answers_draw_offer(line)) return;

  if (const std::string whole = lower_case(line); whole == "take back" || whole == "takeback")
    return undo({});

  const std::string name = word == "?"       ? "help"
                           : word == "exit"  ? "quit"
                           : word == "again" ? "new"
                                             : word;
  const auto command = std::ranges::find(commands(), name, &TypedCommand::name);
  if (command == commands().end()) {
    play_move(line);
  } else if (command->argument.empty() && !argument.empty()) {
    say(fmt::format("Nothing may follow \"{}\".", name));
  } else {
    (this->*command->run)(argument);
  }
}

void Dialogue::play_move(std::string_view text) {
  const Result<void> move = table_->move(text);
  if (move) {
    show();
    return;
  }
  switch (move.error().code()) {
    case ErrorCode::promotion_required: ask_for_promotion(text); break;
    case ErrorCode::invalid_notation:
      say(move.error().message() + " Type help for commands.");
      break;
    case ErrorCode::game_over: say(move.error().message() + " Type again, undo or quit."); break;
    default: say(move.error().message());
  }
}

void Dialogue::ask_for_promotion(std::string_view move) {
  unfinished_promotion_ = move.substr(0, move.find_last_not_of("+#!? ") + 1);
  const auto [names, short_answers] = table_->promotions();
  say(fmt::format("Promote to a {} or {}? Type {}.",
                  fmt::join(names.begin(), names.end() - 1, ", "), names.back(), short_answers));
}

// Another move or a command in place of the answer calls the promotion off.
bool Dialogue::answers_promotion(std::string_view line) {
  if (!unfinished_promotion_) return false;
  const auto choice = table_->promotion_sign(line);
  if (!choice && line.size() == 1) {
    say(fmt::format("Type {}, or another move.", table_->promotions().short_answers));
    return true;
  }
  const std::string move = *std::exchange(unfinished_promotion_, std::nullopt);
  if (choice) play_move(fmt::format("{}={}", move, *choice));
  return choice.has_value();
}

// Playing on declines.
bool Dialogue::answers_draw_offer(std::string_view line) {
  if (!table_->state().draw_offer) return false;
  const std::string word = lower_case(line);
  const bool accepts = word == "y" || word == "yes" || word == "accept" || word == "draw";
  const Result<void> answered = table_->answer_draw_offer(accepts);
  if (accepts) {
    show_or_explain(answered);
  } else {
    say("The draw is declined.");
  }
  return accepts || word == "n" || word == "no" || word == "decline";
}

void Dialogue::start(std::unique_ptr<Table> table) {
  table_ = std::move(table);
  screen_.orientation = natural_orientation(table_->players());
}

void Dialogue::show(const std::string& news) {
  screen_.window = window();
  // The board stays in one place. The first clearing keeps the shell's text in the scrollback.
  if (screen_.window != Window{}) {
    print(std::exchange(has_drawn_, true) ? "\x1b[H\x1b[J" : "\x1b[H\x1b[2J");
  }
  const TableState state = table_->state();
  print(table_->screen(screen_));
  if (!news.empty()) say(news);
  if (const std::string notice = table_->notice(); !notice.empty()) say(notice);
  if (state.is_computers_turn && !state.is_computer_to_think) say("Type retry, undo or quit.");
  if (const auto failure = table_->save_failure())
    say("This game is NOT saved. " + *failure + " Try: save FILE");

  std::vector<std::string> status = table_->status();
  if (state.is_computer_to_think) status.front() = "The computer is thinking.";
  if (const std::string last = table_->last_move(); !last.empty())
    status.front().insert(0, last + "  ");
  for (const std::string& line : status) say(line);
  if (state.is_over && reader_->is_interactive()) {
    say(table_->coach() != nullptr
            ? "Type review to learn from it, again to play again, or swap to change colours."
            : "Type again for another game, or swap to change colours too.");
  }
  shown_as_over_ = state.is_over;
}

void Dialogue::show_or_explain(const Result<void>& change) {
  if (change) {
    show();
  } else {
    say(change.error().message());
  }
}

void Dialogue::say(std::string_view text) const { print(wrapped(printable(text))); }

// None if the boards are printed one after another.
Window Dialogue::window() const {
  if (!reader_->is_interactive() || screen_.style != DiagramStyle::color) return {};
  return {terminal_width(stdout), terminal_height(stdout)};
}

bool Dialogue::is_screen_outdated() const {
  return (table_->state().is_over && !shown_as_over_) || window() != screen_.window;
}

std::string Dialogue::prompt() const {
  const TableState state = table_->state();
  if (state.is_over) return "> ";
  if (unfinished_promotion_) return "Promote to> ";
  if (state.draw_offer) return fmt::format("{}> ", side_name(opposite(*state.draw_offer)));
  const std::string time = state.time_left ? " " + clock_text(*state.time_left) : "";
  return fmt::format("{}{}> ", side_name(state.turn), time);
}

std::vector<std::string> Dialogue::completions(std::string_view before) const {
  if (unfinished_promotion_) return table_->promotions().names;
  const std::string command = lower_case(trimmed(before));
  std::vector<std::string> words;
  if (command == "moves") words = table_->own_squares();
  if ((command.empty() || command == "draw") && !table_->state().is_over)
    words = table_->legal_moves();
  if (command.empty()) {
    for (const TypedCommand& each : commands()) words.emplace_back(each.name);
  }
  return words;
}

}  // namespace luft::app
