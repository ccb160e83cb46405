#pragma once

#include <functional>
#include <optional>
#include <string>

#include "common/failure.hpp"
#include "common/game_timer.hpp"
#include "common/players.hpp"

namespace luft::app {

// What a game in progress does alike in standard chess and in a variant. Each change first charges
// the clock, and is saved before its call returns, so nothing is shown that a kill could lose.
template <class AnyGame, class AnyMove>
class RunningGame {
 public:
  virtual ~RunningGame() = default;

  [[nodiscard]] virtual const AnyGame& game() const = 0;
  [[nodiscard]] virtual const Players& players() const = 0;

  // Against the computer, these two go on to the human's turn.
  Result<void> undo() {
    return change([&](AnyGame& game) { return players().undo_turn(game); });
  }
  Result<void> redo() {
    return change([&](AnyGame& game) { return players().redo_turn(game); });
  }
  // This and `offer_draw` are for `Players::human()`, unless a side is named.
  Result<void> resign(std::optional<Color> side = {}) {
    return change([&](AnyGame& game) { return game.resign(side.value_or(players().human(game))); });
  }
  Result<void> claim_draw(std::optional<AnyMove> announced) {
    return change(
        [&](AnyGame& game) { return announced ? game.claim_draw(*announced) : game.claim_draw(); });
  }
  // The computer answers at once. A human opponent's answer is left to `answer_draw_offer`.
  Result<void> offer_draw(std::optional<Color> side = {}) {
    const Color by = side.value_or(players().human(game()));
    Result<void> offered = change([&](AnyGame& game) { return game.offer_draw(by); });
    if (!offered || !players().is_computer(opposite(by))) return offered;
    return answer_draw_offer(computer_accepts_draw(opposite(by)));
  }
  Result<void> answer_draw_offer(bool accept) {
    const Color asked = opposite(game().draw_offer().value_or(players().human(game())));
    return change(
        [&](AnyGame& game) { return accept ? game.accept_draw(asked) : game.decline_draw(asked); });
  }

  // The clock waits for the first change.
  [[nodiscard]] bool is_clock_running() const { return timer_.is_running(game()); }
  // Charges the time that has passed, which may end the game.
  void tick() {
    const std::chrono::milliseconds elapsed = timer_.lap();
    if (!is_clock_running()) return;
    spend_time(elapsed);
    if (game().is_game_over()) save();
  }

  // Every change does this.
  void save() {
    save_notice_.reset();
    try {
      save_notice_ = write();
      save_failure_.reset();
    } catch (const Failure& failure) {
      save_failure_ = failure.what();
    }
    timer_.discard_lap();  // a slow disk costs no player time
  }
  // Why the last change is not saved, if it is not.
  [[nodiscard]] const std::optional<std::string>& save_failure() const { return save_failure_; }
  // Saves there from now on. Throws a Failure if that cannot be done.
  void save_as(const std::string& location) {
    write_as(location);
    save_failure_.reset();
  }

 protected:
  using Change = std::function<Result<void>(AnyGame&)>;

  explicit RunningGame(TimeSource now) : timer_(std::move(now)) {}
  RunningGame(RunningGame&&) noexcept = default;
  RunningGame& operator=(RunningGame&&) noexcept = default;

  Result<void> change(const Change& wanted) {
    tick();
    if (Result<void> done = apply(wanted); !done) return done;
    timer_.resume();
    save();
    return {};
  }
  // Until the next change.
  void pause_clock() { timer_.pause(); }
  // That the last change went to a new file, if it did.
  [[nodiscard]] const std::optional<std::string>& save_notice() const { return save_notice_; }
  void clear_save_notice() { save_notice_.reset(); }

 private:
  virtual Result<void> apply(const Change& wanted) = 0;
  virtual void spend_time(std::chrono::milliseconds elapsed) = 0;
  [[nodiscard]] virtual bool computer_accepts_draw(Color side) const = 0;
  // As `GameStorage::save()` and `save_as()`.
  virtual std::optional<std::string> write() = 0;
  virtual void write_as(const std::string& location) = 0;

  GameTimer timer_;
  std::optional<std::string> save_failure_;
  std::optional<std::string> save_notice_;
};

}  // namespace luft::app
