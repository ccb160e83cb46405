#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "common/game_record.hpp"
#include "common/game_storage.hpp"
#include "common/game_timer.hpp"
#include "common/move_chooser.hpp"

namespace luft::app {

// A game in progress, whatever shows it. It joins a record to a storage, a chooser of the
// computer's moves and a source of time. Each change is saved before its call returns, so nothing
// is shown that a kill could lose.
class LiveGame {
 public:
  struct DrawClaim {};
  struct Resignation {};
  using Decision = std::variant<Move, DrawClaim, Resignation>;
  // Comes to the computer's decision. It holds all that it needs, so it may run on any thread while
  // the game goes on.
  using MoveSearch = std::function<Decision()>;

  LiveGame(GameRecord record, std::unique_ptr<GameStorage> storage,
           std::shared_ptr<const MoveChooser> chooser, TimeSource now);

  [[nodiscard]] const GameRecord& record() const { return record_; }
  [[nodiscard]] const Game& game() const { return record_.game(); }
  [[nodiscard]] const PgnGame& pgn() const { return record_.pgn(); }
  [[nodiscard]] const Players& players() const { return record_.players(); }
  [[nodiscard]] const GameStorage& storage() const { return *storage_; }
  // What the player should know, if anything: that the clocks are not as recorded, that the last
  // change went to a new file, or why the computer does not move.
  [[nodiscard]] std::string notice() const;

  void set_players(const Players& players);
  // In notation, or in English words.
  Result<Move> move(std::string_view text, Language language);
  // Against the computer, these two go on to the human's turn.
  Result<void> undo();
  Result<void> redo();
  // This and `offer_draw` are for `Players::human()`, unless a side is named.
  Result<void> resign(std::optional<Color> side = {});
  Result<void> claim_draw(std::optional<Move> announced);
  // The computer answers at once. A human opponent's answer is left to `answer_draw_offer`.
  Result<void> offer_draw(std::optional<Color> side = {});
  Result<void> answer_draw_offer(bool accept);
  // See `GameRecord::revise()`.
  Result<void> revise(PgnGame edited);

  // The clock waits for the first change.
  [[nodiscard]] bool is_clock_running() const { return timer_.is_running(game()); }
  // How long after the last `tick()` a flag will fall, if the clock is running.
  [[nodiscard]] std::optional<std::chrono::milliseconds> time_to_flag() const;
  // Charges the time that has passed, which may end the game.
  void tick();

  [[nodiscard]] bool is_computers_turn() const { return players().is_computers_turn(game()); }
  // The same, unless it has been halted.
  [[nodiscard]] bool is_computer_to_think() const { return is_computers_turn() && !halt_reason_; }
  // Thinks and moves. The computer claims a draw that it would accept.
  void move_for_computer(Pace pace = Pace::at_once);
  // The same in two steps. Act only if the game has not changed in between.
  [[nodiscard]] MoveSearch computers_search(StopToken stop, Pace pace = Pace::at_once) const;
  void act_for_computer(Decision decision);
  // A computer that cannot move is halted, with the clock, until the game changes or it is resumed.
  void halt_computer(std::string_view reason);
  void resume_computer() { halt_reason_.reset(); }

  // Every change does this.
  void save();
  // Why the last change is not saved, if it is not.
  [[nodiscard]] const std::optional<std::string>& save_failure() const { return save_failure_; }
  // Saves there from now on. Throws a Failure if that cannot be done.
  void save_as(const std::string& location);
  // Takes over what someone else has saved, unless a change here is not saved yet. Returns whether
  // there was anything. Throws a Failure if it cannot be read.
  bool reload();

 private:
  Result<void> change(const std::function<Result<void>(Game&)>& apply);
  void name_the_engine();

  GameRecord record_;
  std::unique_ptr<GameStorage> storage_;
  std::shared_ptr<const MoveChooser> chooser_;
  GameTimer timer_;
  std::optional<std::string> save_failure_;
  std::optional<std::string> save_notice_;
  std::optional<std::string> clock_notice_;  // until a person's next move
  std::optional<std::string> halt_reason_;
};

}  // namespace luft::app
