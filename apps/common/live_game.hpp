#pragma once

#include <chrono>
#include <luft/engine/opponent.hpp>
#include <luft/model/game.hpp>
#include <optional>
#include <string>

#include "common/saved_game.hpp"

namespace luft::app {

// A game in progress, whatever shows it: who moves, the real clock, the computer, and the file.
// Each change is on disk before its call returns, so nothing is shown that a kill could lose.
class LiveGame {
 public:
  explicit LiveGame(SavedGame saved);

  [[nodiscard]] const Game& game() const { return saved_.game; }
  [[nodiscard]] const Seats& seats() const { return saved_.seats; }
  [[nodiscard]] const std::filesystem::path& file() const { return saved_.file; }
  [[nodiscard]] bool is_computers_turn() const;
  // Whose wishes a command expresses: the one human's, or else the player to move.
  [[nodiscard]] Color human() const;
  // Why the last change is not on disk, if it is not.
  [[nodiscard]] const std::optional<std::string>& save_failure() const { return save_failure_; }

  // Charges the real time that has passed, which may end the game.
  void tick();

  Result<Move> move(std::string_view text, Language language);
  // Thinks and moves. The computer claims a draw that it would accept.
  void move_for_computer();
  // Against the computer, these go on to the human's turn.
  Result<void> undo();
  Result<void> redo();
  Result<void> resign();
  Result<void> claim_draw(std::optional<Move> announced);
  // The computer answers at once. A human opponent's answer is left to `answer_draw_offer`.
  Result<void> offer_draw();
  Result<void> answer_draw_offer(bool accept);

  [[nodiscard]] Result<Move> hint() const;
  // Saves there from now on. Throws a Failure if that cannot be done.
  void save_as(const std::filesystem::path& file);

 private:
  template <class Change>
  auto change(Change apply);
  void save();
  [[nodiscard]] std::vector<Move> moves_played() const;
  [[nodiscard]] ThinkingOptions thinking_options() const;
  [[nodiscard]] Opponent opponent() const;
  [[nodiscard]] bool computer_wants_draw(Color side) const;
  [[nodiscard]] bool waits_for_computer() const;

  SavedGame saved_;
  std::chrono::steady_clock::time_point last_tick_ = std::chrono::steady_clock::now();
  std::optional<std::string> save_failure_;
};

}  // namespace luft::app
