#pragma once

#include <array>
#include <cstdint>
#include <luft/model/game.hpp>
#include <luft/pgn/game.hpp>
#include <string>

namespace luft::app {

// When the computer moves in a game with a clock.
enum class Pace : std::uint8_t { at_once, human };

// Who plays which side.
struct Players {
  std::array<bool, 2> computer{false, true};  // White, Black
  int level = 2;
  std::uint64_t seed = 0;
  std::string engine{};         // its name, only ever shown; empty for the built-in one
  std::optional<int> rating{};  // if one was chosen. The level is then the nearest.
  // If the rating follows the human's results, this game's place among those in which it did.
  std::optional<int> ladder_game{};
  bool may_resign = false;

  void choose_level(int chosen);
  void choose_rating(int chosen);
  // "level 2" or "rated 1450"
  [[nodiscard]] std::string strength() const;

  [[nodiscard]] bool is_computer(Color color) const {
    return computer[static_cast<std::size_t>(color)];
  }
  template <class AnyGame>
  [[nodiscard]] bool is_computers_turn(const AnyGame& game) const {
    return !game.is_game_over() && is_computer(game.position().turn());
  }
  // The same, with a human on the other side.
  template <class AnyGame>
  [[nodiscard]] bool is_human_waiting(const AnyGame& game) const {
    return is_computers_turn(game) && !is_computer(opposite(game.position().turn()));
  }
  // Whose wishes a command expresses: the one human's, or else the player to move.
  template <class AnyGame>
  [[nodiscard]] Color human(const AnyGame& game) const {
    const Color turn = game.position().turn();
    return is_computer(turn) ? opposite(turn) : turn;
  }
  // A human's move and the computer's reply are taken back, and played again, together.
  template <class AnyGame>
  Result<void> undo_turn(AnyGame& game) const {
    Result<void> undone = game.undo();
    return undone && is_human_waiting(game) && !game.move_history().empty() ? game.undo() : undone;
  }
  template <class AnyGame>
  Result<void> redo_turn(AnyGame& game) const {
    Result<void> redone = game.redo();
    return redone && is_human_waiting(game) && game.can_redo() ? game.redo() : redone;
  }
};

// In PGN, the computer is a player named "Luft level N" or "Luft rated N". Another engine has its
// own name, and its level in a tag such as LuftBlackLevel.
Players players_of(const PgnGame& pgn);
void write_player_tags(PgnGame& pgn, const Players& players);
// Makes both players human. The computer keeps a name, but none that would make it move.
void release_computer(PgnGame& pgn);

}  // namespace luft::app
