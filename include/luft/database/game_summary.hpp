#pragma once

#include <array>
#include <cstdint>
#include <luft/collection/tag_values.hpp>
#include <luft/core/move.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace luft {

/// What a list shows of a game in a database.
class GameSummary {
 public:
  /// Its number, for `Database::game()`.
  [[nodiscard]] std::uint64_t number() const noexcept { return number_; }
  /// As `PgnGame::tag()`.
  [[nodiscard]] std::optional<std::string_view> tag(std::string_view name) const noexcept;
  /// A player's rating, and the date, as far as the tags make them clear.
  [[nodiscard]] std::optional<int> rating(Color side) const noexcept {
    return ratings_[static_cast<int>(side)];
  }
  [[nodiscard]] std::optional<PartialDate> date() const noexcept { return date_; }
  [[nodiscard]] PgnResult result() const noexcept { return result_; }
  /// The length of the mainline.
  [[nodiscard]] int plies() const noexcept { return plies_; }

  /// If it was found by a position: after how many plies it first stood there, and the move that
  /// it went on with.
  [[nodiscard]] std::optional<int> plies_before() const noexcept { return plies_before_; }
  [[nodiscard]] std::optional<Move> next_move() const noexcept { return next_move_; }

 private:
  friend class GameSelection;
  GameSummary() = default;

  std::uint64_t number_ = 0;
  std::vector<std::pair<std::string, std::string>> tags_;
  std::array<std::optional<int>, 2> ratings_;
  std::optional<PartialDate> date_;
  PgnResult result_ = PgnResult::unfinished;
  int plies_ = 0;
  std::optional<int> plies_before_;
  std::optional<Move> next_move_;
};

}  // namespace luft
