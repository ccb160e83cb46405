#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "common/game_record.hpp"
#include "common/game_storage.hpp"
#include "common/move_chooser.hpp"
#include "common/running_game.hpp"

namespace luft::app {

// A game of standard chess in progress, whatever shows it. It joins a record to a storage, a
// chooser of the computer's moves and a source of time.
class LiveGame final : public RunningGame<Game, Move> {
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
  [[nodiscard]] const Game& game() const override { return record_.game(); }
  [[nodiscard]] const PgnGame& pgn() const { return record_.pgn(); }
  [[nodiscard]] const Players& players() const override { return record_.players(); }
  [[nodiscard]] const GameStorage& storage() const { return *storage_; }
  // What the player should know, if anything: that the clocks are not as recorded, that the last
  // change went to a new file, or why the computer does not move.
  [[nodiscard]] std::string notice() const;

  void set_players(const Players& players);
  // In notation, or in English words.
  Result<Move> move(std::string_view text, Language language);
  // See `GameRecord::revise()`.
  Result<void> revise(PgnGame edited);

  // How long after the last `tick()` a flag will fall, if the clock is running.
  [[nodiscard]] std::optional<std::chrono::milliseconds> time_to_flag() const;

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

  // Takes over what someone else has saved, unless a change here is not saved yet. Returns whether
  // there was anything. Throws a Failure if it cannot be read.
  bool reload();

 private:
  Result<void> apply(const Change& wanted) override;
  void spend_time(std::chrono::milliseconds elapsed) override { record_.spend_time(elapsed); }
  [[nodiscard]] bool computer_accepts_draw(Color side) const override;
  std::optional<std::string> write() override { return storage_->save(record_); }
  void write_as(const std::string& location) override { storage_->save_as(location, record_); }
  void name_the_engine();

  GameRecord record_;
  std::unique_ptr<GameStorage> storage_;
  std::shared_ptr<const MoveChooser> chooser_;
  std::optional<std::string> clock_notice_;  // until a person's next move
  std::optional<std::string> halt_reason_;
};

}  // namespace luft::app
