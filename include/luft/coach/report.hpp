/// What recurs in one player's games.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <luft/coach/review.hpp>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace luft {

/// A part of a game.
enum class Phase : std::uint8_t { opening, middlegame, endgame };

/// The enumerator's name: "endgame".
[[nodiscard]] std::string_view to_string(Phase phase) noexcept;

/// Writes `to_string(phase)`.
std::ostream& operator<<(std::ostream& out, Phase phase);

/// The endgame once at most six pieces are left beside kings and pawns. Otherwise the opening up to
/// move 12, and then the middlegame.
[[nodiscard]] Phase phase_of(const Position& position) noexcept;

/// How well some moves were played.
class MoveTally {
 public:
  MoveTally() = default;
  /// Of one side's moves in a game.
  MoveTally(const Review& review, Color side);

  void add(const ReviewedMove& move) noexcept;

  [[nodiscard]] std::size_t moves() const noexcept { return moves_; }
  /// How many of them got this judgement.
  [[nodiscard]] std::size_t count(Judgement judgement) const noexcept {
    return errors_[static_cast<std::size_t>(judgement)];
  }
  /// From 0 to 100, which is for moves that lose nothing. Empty if there are none.
  [[nodiscard]] std::optional<double> accuracy() const noexcept;

 private:
  std::size_t moves_ = 0;
  std::array<std::size_t, 3> errors_{};
  double accuracies_ = 0;
  double reciprocals_ = 0;
};

/// A player's games in one opening.
class OpeningGames {
 public:
  /// How many games there are.
  [[nodiscard]] std::size_t games() const noexcept { return games_; }
  /// All of the player's moves in them.
  [[nodiscard]] MoveTally moves() const noexcept { return moves_; }

 private:
  friend class PlayerReport;
  std::size_t games_ = 0;
  MoveTally moves_;
};

/// What one kind of tactic has cost a player.
class ThemeErrors {
 public:
  /// How many errors let the opponent play it.
  [[nodiscard]] std::size_t allowed() const noexcept { return allowed_; }
  /// How many errors passed it over.
  [[nodiscard]] std::size_t missed() const noexcept { return missed_; }

 private:
  friend class PlayerReport;
  std::size_t allowed_ = 0;
  std::size_t missed_ = 0;
};

/// A player's moves over several games, by phase and by opening, and the tactics that cost them.
class PlayerReport {
 public:
  /// Adds a game in which the player had `side`. `opening` is any name to group it under, or none.
  void add(const Review& review, Color side, std::string_view opening = {});

  [[nodiscard]] std::size_t games() const noexcept { return games_; }
  [[nodiscard]] const MoveTally& overall() const noexcept { return overall_; }
  [[nodiscard]] const MoveTally& in(Phase phase) const noexcept {
    return phases_[static_cast<std::size_t>(phase)];
  }

  /// The games in which the player had `side`, by the names of openings that `add()` was given.
  [[nodiscard]] std::map<std::string, OpeningGames> openings(Color side) const {
    return openings_[static_cast<std::size_t>(side)];
  }
  /// The tactics that explain the player's errors.
  [[nodiscard]] std::map<Theme, ThemeErrors> themes() const { return themes_; }

 private:
  std::size_t games_ = 0;
  MoveTally overall_;
  std::array<MoveTally, 3> phases_{};
  std::array<std::map<std::string, OpeningGames>, 2> openings_;
  std::map<Theme, ThemeErrors> themes_;
};

}  // namespace luft
