#pragma once

#include <luft/collection/fingerprint.hpp>
#include <luft/pgn/game.hpp>
#include <optional>
#include <vector>

namespace luft {

/// What tells a game from every other. It is small, so a worker thread can make it and drop the
/// game.
class GameIdentity {
 public:
  /// The identity of `game`.
  explicit GameIdentity(const PgnGame& game);
  /// The one that has these two parts, such as after they have been stored.
  GameIdentity(Fingerprint game, std::optional<Fingerprint> annotated) noexcept
      : game_(game), annotated_(annotated) {}

  /// A hash of the start, the mainline, the result, and the tags that say which game it is. For a
  /// finished game of two named players, those say who played, when and at which event; for
  /// anything else, all tags do.
  [[nodiscard]] Fingerprint game() const noexcept { return game_; }
  /// A hash that also covers the comments, glyphs and variations. Empty if the game has none.
  [[nodiscard]] std::optional<Fingerprint> annotated() const noexcept { return annotated_; }

 private:
  Fingerprint game_;
  std::optional<Fingerprint> annotated_;
};

/// Finds duplicates, with 20 to 45 bytes for each game, and as much again if it is annotated.
class SeenGames {
 public:
  /// Remembers a game, and returns whether it is new. It is not if it is the same game as an
  /// earlier one, with the same annotations or none.
  bool add(const GameIdentity& identity);
  bool add(const PgnGame& game) { return add(GameIdentity{game}); }

 private:
  bool insert(Fingerprint fingerprint);

  // A hash table with linear probing, in which zero is a free slot.
  std::vector<std::array<std::uint64_t, 2>> slots_;
  std::size_t size_ = 0;
};

}  // namespace luft
