#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/play/screen.hpp"
#include "common/players.hpp"

namespace luft::app {

// How a game stands.
struct TableState {
  Color turn;
  bool is_over;
  bool is_computers_turn;
  bool is_computer_to_think;  // the same, unless it has been halted
  bool can_claim_draw;
  std::optional<Color> draw_offer;
  std::optional<std::chrono::milliseconds> time_left;  // of the side to move
};

// What a player is asked when a pawn needs a promotion.
struct PromotionChoices {
  std::vector<std::string> names;
  std::string short_answers;  // "q, r, b or n"
};

// Each answers in lines of text, or throws a Failure.
class TableCoach {
 public:
  virtual ~TableCoach() = default;

  // How good the human's last move was, or one that they think of playing.
  virtual std::vector<std::string> why(std::string_view move) = 0;
  // It is saved with the game too.
  virtual std::vector<std::string> review() = 0;
};

// A game in progress as the dialogue sees it: all in text, whatever the rules. Each change is saved
// before its call returns. What has no Result throws a Failure if it cannot be done.
class Table {
 public:
  virtual ~Table() = default;

  [[nodiscard]] virtual const Players& players() const = 0;
  [[nodiscard]] virtual TableState state() const = 0;
  // Whether the computer can play at a rating, and not only at a level.
  [[nodiscard]] virtual bool has_ratings() const { return false; }
  virtual void set_players(const Players& players) = 0;
  // Another game from the same start, with the same clock.
  [[nodiscard]] virtual std::unique_ptr<Table> rematch(const Players& players) const = 0;

  // How the rules differ from those of chess, if they do.
  [[nodiscard]] virtual std::string other_rules() const { return {}; }
  [[nodiscard]] virtual std::string screen(const ScreenOptions& options) const = 0;
  // What the player should know, as `LiveGame::notice()`.
  [[nodiscard]] virtual std::string notice() const = 0;
  // The last move with its number, or nothing.
  [[nodiscard]] virtual std::string last_move() const = 0;
  // Whose move it is or how the game ended, and then any lines that explain it.
  [[nodiscard]] virtual std::vector<std::string> status() const = 0;
  [[nodiscard]] virtual std::string history() const = 0;
  [[nodiscard]] virtual std::string fen() const = 0;
  // A sentence that names a good move.
  [[nodiscard]] virtual std::string hint() const = 0;
  // Null where there is no coach for the rules.
  [[nodiscard]] virtual TableCoach* coach() { return nullptr; }
  // All, or those of the piece on a square.
  [[nodiscard]] virtual std::vector<std::string> legal_moves(
      std::string_view square = {}) const = 0;
  [[nodiscard]] virtual std::vector<std::string> own_squares() const = 0;
  [[nodiscard]] virtual PromotionChoices promotions() const = 0;
  // What to write after "=" for that answer, if it names a piece.
  [[nodiscard]] virtual std::optional<std::string> promotion_sign(
      std::string_view answer) const = 0;

  // These are as in LiveGame.
  virtual Result<void> move(std::string_view text) = 0;
  virtual Result<void> undo() = 0;
  virtual Result<void> redo() = 0;
  virtual Result<void> resign() = 0;
  virtual Result<void> claim_draw(std::string_view announced_move) = 0;
  virtual Result<void> offer_draw() = 0;
  virtual Result<void> answer_draw_offer(bool accept) = 0;
  virtual void tick() = 0;
  virtual void move_for_computer(Pace pace) = 0;
  virtual void resume_computer() {}

  [[nodiscard]] virtual std::string location() const = 0;
  [[nodiscard]] virtual std::optional<std::string> save_failure() const = 0;
  virtual void save_as(const std::string& location) = 0;
};

// The parts of a TableState that a game of any kind knows.
template <class AnyGame>
TableState state_of(const AnyGame& game, const Players& players) {
  const Color turn = game.position().turn();
  const bool is_computers_turn = players.is_computers_turn(game);
  return {turn,
          game.is_game_over(),
          is_computers_turn,
          is_computers_turn,
          !game.claimable_draws().empty(),
          game.draw_offer(),
          game.clock() ? std::optional{game.clock()->time_left(turn)} : std::nullopt};
}

}  // namespace luft::app
