#pragma once

#include <luft/variant/opponent.hpp>

#include "cli/play/saved_variant.hpp"
#include "common/running_game.hpp"

namespace luft::app {

// A variant's game in progress, with `variants::Opponent` as the computer.
class LiveVariant final : public RunningGame<variants::Game, variants::Move> {
 public:
  LiveVariant(SavedVariant saved, const Players& players);

  [[nodiscard]] const variants::Game& game() const override { return saved_.game; }
  [[nodiscard]] const Players& players() const override { return players_; }
  [[nodiscard]] std::string location() const { return saved_.file.location(); }
  // As in LiveGame.
  [[nodiscard]] std::string notice() const;

  void set_players(const Players& players);
  Result<void> move(std::string_view text);
  // Throws a Failure if the move is refused.
  void move_for_computer();

 private:
  Result<void> apply(const Change& wanted) override;
  void spend_time(std::chrono::milliseconds elapsed) override { saved_.game.spend_time(elapsed); }
  [[nodiscard]] bool computer_accepts_draw(Color side) const override;
  std::optional<std::string> write() override { return saved_.file.save_text(saved_.text()); }
  void write_as(const std::string& location) override {
    saved_.file.save_text_as(location, saved_.text());
  }

  void seat(const Players& players);
  [[nodiscard]] variants::Opponent opponent() const;

  SavedVariant saved_;
  Players players_;
};

}  // namespace luft::app
