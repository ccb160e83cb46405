#pragma once

#include <cstdint>
#include <luft/core/position.hpp>
#include <luft/core/stop_token.hpp>
#include <luft/engine/search_options.hpp>
#include <optional>
#include <span>

namespace luft {

/// What may cut an opponent's thinking short.
struct ThinkingOptions {
  /// Its own clock. It then moves early if it must, so as not to lose on time.
  std::optional<SearchClock> clock{};
  /// Makes it answer at once, from any thread.
  StopToken stop{};
};

/// The computer as a player of one rating, who plays as people of that rating do. It is a small
/// value that remembers nothing, so moves can be taken back freely and any thread may ask it.
/// Unless it is cut short, the same rating, seed and game give the same answer on every machine.
class Opponent {
 public:
  /// At the rating of a level. Fails with `invalid_argument` unless `level` is from `min_level` to
  /// `max_level`.
  static Result<Opponent> create(int level, std::uint64_t seed = 0);
  /// Fails with `invalid_argument` unless `rating` is from `min_rating` to `max_rating`.
  static Result<Opponent> with_rating(int rating, std::uint64_t seed = 0);

  /// The level that is nearest to its rating.
  [[nodiscard]] int level() const noexcept { return level_near(rating_); }
  /// What it was created with.
  [[nodiscard]] int rating() const noexcept { return rating_; }
  [[nodiscard]] std::uint64_t seed() const noexcept { return seed_; }

  /// Its move for the side to move after `played`. Fails if one of those is illegal, and with
  /// `game_over` if there is no legal move.
  Result<Move> choose_move(const Position& start, std::span<const Move> played = {},
                           const ThinkingOptions& options = {}) const;

  /// Whether, playing `side`, it takes a draw after `played`: when it stands clearly worse, or the
  /// game is level and has run its course. Fails as `choose_move()` does.
  Result<bool> accepts_draw(Color side, const Position& start, std::span<const Move> played = {},
                            const ThinkingOptions& options = {}) const;

  /// Whether it would give up the game rather than move after `played`. It does once it has been
  /// lost for two moves, and a beginner plays on for longer. Fails as `choose_move()` does.
  Result<bool> resigns(const Position& start, std::span<const Move> played = {},
                       const ThinkingOptions& options = {}) const;

  /// How long a person with this clock would take over the move after `played`: little in the
  /// opening, for an obvious move and in time trouble, and more for a hard choice. `choose_move()`
  /// does not wait, so waiting is up to you. Fails as that does.
  Result<std::chrono::milliseconds> thinking_time(const SearchClock& clock, const Position& start,
                                                  std::span<const Move> played = {}) const;

 private:
  Opponent(int rating, std::uint64_t seed) noexcept : rating_(rating), seed_(seed) {}

  int rating_;
  std::uint64_t seed_;
};

}  // namespace luft
