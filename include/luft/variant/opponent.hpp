#pragma once

#include <cstdint>
#include <luft/core/stop_token.hpp>
#include <luft/variant/game.hpp>

namespace luft::variants {

using luft::StopSource;
using luft::StopToken;

/// What may cut an opponent's thinking short. It minds the game's clock by itself.
struct ThinkingOptions {
  /// Makes it answer at once, from any thread.
  StopToken stop{};
};

/// The computer as a player of any variant, yours too. It looks ahead by a plain alpha-beta search,
/// and values each kind of piece by how many squares it reaches. `Rules::evaluate` can advise it.
///
/// It remembers nothing, so any thread may ask it. The same level, seed and game give the same
/// answer on every machine, unless the game's clock is running low or it is stopped.
class Opponent {
 public:
  /// Another `seed` gives other games. Fails with `invalid_argument` unless `level` is from 1
  /// to 10.
  static Result<Opponent> create(int level, std::uint64_t seed = 0);

  /// What it was created with.
  [[nodiscard]] int level() const noexcept { return level_; }
  [[nodiscard]] std::uint64_t seed() const noexcept { return seed_; }

  /// Its move for the current player, or `game_over`.
  Result<Move> choose_move(const Game& game, const ThinkingOptions& options = {}) const;
  /// Whether, playing `side`, it takes a draw: when it stands clearly worse. Fails with
  /// `game_over`.
  Result<bool> accepts_draw(Color side, const Game& game,
                            const ThinkingOptions& options = {}) const;

 private:
  Opponent(int level, std::uint64_t seed) noexcept : level_(level), seed_(seed) {}

  int level_;
  std::uint64_t seed_;
};

}  // namespace luft::variants
