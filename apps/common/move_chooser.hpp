#pragma once

#include <luft/core/stop_token.hpp>
#include <luft/engine/analyser.hpp>
#include <luft/model/game.hpp>
#include <memory>

#include "common/players.hpp"

namespace luft::app {

// Decides for the computer, in a game that is not over. Any number of threads may ask at once.
class MoveChooser {
 public:
  virtual ~MoveChooser() = default;

  // As in `Players::engine`.
  [[nodiscard]] virtual std::string engine_name() const { return {}; }
  // Throws a Failure if its engine fails.
  [[nodiscard]] virtual Move choose_move(const Game& game, const Players& players,
                                         const StopToken& stop) const = 0;
  [[nodiscard]] virtual bool accepts_draw(Color side, const Game& game, const Players& players,
                                          const StopToken& stop) const = 0;
  [[nodiscard]] virtual bool resigns(const Game& /*game*/, const Players& /*players*/,
                                     const StopToken& /*stop*/) const {
    return false;
  }
  // How long the move should seem to take.
  [[nodiscard]] virtual std::chrono::milliseconds thinking_time(const Game& /*game*/,
                                                                const Players& /*players*/) const {
    return {};
  }
};

// A chooser that also hints, analyses and reviews.
class Computer : public MoveChooser {
 public:
  // At full strength, for one thread's use.
  [[nodiscard]] virtual std::unique_ptr<Analyser> make_analyser() const = 0;
};

// The built-in engine, at the players' level or rating, and within the game's clock.
class EngineChooser : public Computer {
 public:
  [[nodiscard]] std::unique_ptr<Analyser> make_analyser() const override;
  [[nodiscard]] Move choose_move(const Game& game, const Players& players,
                                 const StopToken& stop) const override;
  [[nodiscard]] bool accepts_draw(Color side, const Game& game, const Players& players,
                                  const StopToken& stop) const override;
  [[nodiscard]] bool resigns(const Game& game, const Players& players,
                             const StopToken& stop) const override;
  [[nodiscard]] std::chrono::milliseconds thinking_time(const Game& game,
                                                        const Players& players) const override;
};

}  // namespace luft::app
