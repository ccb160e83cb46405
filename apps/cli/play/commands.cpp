// What can be typed during a game, besides a move.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>
#include <luft/engine/rating.hpp>

#include "cli/play/dialogue.hpp"
#include "cli/play/strength.hpp"
#include "common/failure.hpp"
#include "common/ladder.hpp"
#include "common/saved_game.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"

namespace luft::app {
namespace {

// No shell has seen the name, so its quotation marks and "~" are still there.
std::filesystem::path typed_path(std::string_view name) {
  if (name.size() > 2 && name.front() == name.back() && (name[0] == '"' || name[0] == '\'')) {
    name = name.substr(1, name.size() - 2);
  }
  const char* home = std::getenv("HOME");
  if (name.starts_with("~/") && home != nullptr)
    return std::filesystem::path{home} / name.substr(2);
  return name;
}

TableCoach& coach_of(Table& table) {
  if (table.coach() == nullptr)
    throw Failure{ExitStatus::bad_input, "The coach knows only standard chess and Chess960."};
  return *table.coach();
}

std::string strength_sentence(const Table& table) {
  const Players& players = table.players();
  if (!players.computer[0] && !players.computer[1]) return "The computer is not playing.";
  const std::string rating =
      table.has_ratings() && !players.rating
          ? fmt::format(", which is a rating of {}", *rating_of_level(players.level))
          : "";
  return fmt::format("The computer is {}{}{}{}.", players.rating ? "" : "at ", players.strength(),
                     rating, players.ladder_game ? ", and follows your results" : "");
}

}  // namespace

std::span<const Dialogue::TypedCommand> Dialogue::commands() {
  static constexpr std::array<TypedCommand, 21> all{{
      {"moves", "[SQUARE]", "the legal moves, or those of one piece", &Dialogue::moves},
      {"hint", "", "a good move, and its reason", &Dialogue::hint},
      {"why", "[MOVE]", "how good your last move was, or that one would be", &Dialogue::why},
      {"review", "", "your mistakes in this game, and why they are", &Dialogue::review},
      {"undo", "", "take a move back", &Dialogue::undo},
      {"redo", "", "play it again", &Dialogue::redo},
      {"flip", "", "turn the board round", &Dialogue::flip},
      {"board", "", "show the board again", &Dialogue::board},
      {"history", "", "all the moves so far", &Dialogue::history},
      {"fen", "", "the position as a FEN", &Dialogue::fen},
      {"draw", "[MOVE]", "claim a draw, now or by that move; else offer one", &Dialogue::draw},
      {"resign", "", "give the game up", &Dialogue::resign},
      {"retry", "", "ask an engine that has failed for its move again", &Dialogue::retry},
      {"level", "[N]", "the computer's strength, from 1 to 10", &Dialogue::level},
      {"rating", "[N]", "the same as a rating; with auto, it follows your results",
       &Dialogue::rating},
      {"new", "", "start another game; so does again", &Dialogue::new_game},
      {"swap", "", "start another game with the other colour", &Dialogue::swap},
      {"save", "[FILE]", "save there from now on; every move is saved anyway", &Dialogue::save},
      {"load", "[FILE]", "go on with a saved game, by default the latest", &Dialogue::load},
      {"help", "", "this list", &Dialogue::help},
      {"quit", "", "leave", &Dialogue::quit},
  }};
  return all;
}

void Dialogue::help(std::string_view /*argument*/) {
  if (const std::string rules = table_->other_rules(); !rules.empty()) say(rules);
  say("Type a move as e4, Nf3, exd5, O-O, e8Q or e2e4. Tab completes it.");
  say(table_->other_rules().empty() ? "Words will do too: knight to f3, castle, takes. Or type:"
                                    : "Or type:");
  for (const TypedCommand& command : commands()) {
    print(fmt::format("  {:<16}{}\n", fmt::format("{} {}", command.name, command.argument),
                      command.help));
  }
}

void Dialogue::moves(std::string_view square) {
  if (table_->state().is_over) throw Failure{ExitStatus::bad_input, "The game is over."};
  const std::vector<std::string> names = table_->legal_moves(square);
  say(names.empty() ? "That piece has no legal move." : fmt::format("{}", fmt::join(names, "  ")));
}

void Dialogue::hint(std::string_view /*argument*/) { say(table_->hint()); }

void Dialogue::why(std::string_view move) {
  for (const std::string& line : coach_of(*table_).why(move)) say(line);
}

void Dialogue::review(std::string_view /*argument*/) {
  for (const std::string& line : coach_of(*table_).review()) say(line);
}

void Dialogue::undo(std::string_view /*argument*/) { show_or_explain(table_->undo()); }

void Dialogue::redo(std::string_view /*argument*/) { show_or_explain(table_->redo()); }

void Dialogue::resign(std::string_view /*argument*/) { show_or_explain(table_->resign()); }

void Dialogue::retry(std::string_view /*argument*/) {
  if (!table_->state().is_computers_turn) say("It is not the computer's move.");
  table_->resume_computer();
}

void Dialogue::board(std::string_view /*argument*/) { show(); }

void Dialogue::flip(std::string_view /*argument*/) {
  screen_.orientation = opposite(screen_.orientation);
  show();
}

void Dialogue::history(std::string_view /*argument*/) {
  const std::string text = table_->history();
  say(text.empty() ? "No move has been played." : text);
}

void Dialogue::fen(std::string_view /*argument*/) { print(table_->fen() + '\n'); }

void Dialogue::draw(std::string_view move) {
  if (!move.empty() || table_->state().can_claim_draw) {
    show_or_explain(table_->claim_draw(move));
  } else if (const Result<void> offered = table_->offer_draw();
             !offered || table_->state().is_over) {
    show_or_explain(offered);
  } else if (const auto by = table_->state().draw_offer) {
    say(fmt::format("{} offers a draw. {}, do you accept? Type yes or no.", side_name(*by),
                    side_name(opposite(*by))));
  } else {
    say("The computer declines the draw.");
  }
}

void Dialogue::new_game(std::string_view /*argument*/) { play_again(table_->players()); }

void Dialogue::swap(std::string_view /*argument*/) {
  Players players = table_->players();
  std::swap(players.computer[0], players.computer[1]);
  play_again(players);
}

void Dialogue::play_again(Players players) {
  ++players.seed;
  if (players.ladder_game) join_ladder(players, games_folder());
  start(is_loaded_ ? table_->rematch(players) : games_.next_game(players));
  show(players.ladder_game ? "A new game. " + strength_sentence(*table_) : "A new game.");
}

void Dialogue::level(std::string_view number) {
  if (number.empty()) return say(strength_sentence(*table_));
  Players players = table_->players();
  players.choose_level(number_within("A level is", number, min_level, max_level));
  change_players(players);
}

void Dialogue::rating(std::string_view number) {
  if (number.empty()) return say(strength_sentence(*table_));
  if (!table_->has_ratings()) return say("This opponent has levels, but no ratings. Try level 3.");
  Players players = table_->players();
  choose_typed_rating(players, number);
  change_players(players);
}

// A game that is over keeps its names, so the choice starts the next.
void Dialogue::change_players(const Players& players) {
  if (!players.computer[0] && !players.computer[1]) return say(strength_sentence(*table_));
  if (table_->state().is_over) return play_again(players);
  if (players.ladder_game && !table_->history().empty())
    return say("Only a whole game can count. Type new first, and then rating auto.");
  table_->set_players(players);
  show(strength_sentence(*table_));
}

void Dialogue::save(std::string_view file) {
  table_->save_as(file.empty() ? table_->location() : typed_path(file).string());
  say("Saved in " + table_->location());
  if (!file.empty() && table_->players().ladder_game)
    say("Outside Luft's own folder, its result will not change the computer's rating.");
}

void Dialogue::load(std::string_view file) {
  const std::filesystem::path source = file.empty() ? latest_saved_game() : typed_path(file);
  Seating loaded = games_.load(source);
  start(std::move(loaded.table));
  is_loaded_ = true;
  show(loaded.note);
}

void Dialogue::quit(std::string_view /*argument*/) { quitting_ = true; }

}  // namespace luft::app
