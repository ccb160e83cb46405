#pragma once

#include <array>
#include <cstddef>
#include <luft/core/move.hpp>

namespace luft {

/// The moves of one position, held without allocation. Their order is unspecified, but is the same
/// on every machine.
class MoveList {
 public:
  using value_type = Move;
  using iterator = Move*;
  using const_iterator = const Move*;

  /// An empty list.
  MoveList() noexcept {}  // NOLINT(modernize-use-equals-default): `MoveList{}` must not zero it

  /// How many moves there are.
  [[nodiscard]] std::size_t size() const noexcept { return size_; }
  /// Whether there are none.
  [[nodiscard]] bool empty() const noexcept { return size_ == 0; }
  /// The move at `index`, which must be less than `size()`.
  [[nodiscard]] Move operator[](std::size_t index) const noexcept { return moves_[index]; }
  /// Whether `move` is among them.
  [[nodiscard]] bool contains(Move move) const noexcept {
    for (std::size_t index = 0; index < size_; ++index) {
      if (moves_[index] == move) return true;
    }
    return false;
  }

  /// Random-access iterators. You may reorder the moves through them.
  [[nodiscard]] iterator begin() noexcept { return moves_.data(); }
  [[nodiscard]] iterator end() noexcept { return moves_.data() + size_; }
  [[nodiscard]] const_iterator begin() const noexcept { return moves_.data(); }
  [[nodiscard]] const_iterator end() const noexcept { return moves_.data() + size_; }

 private:
  friend struct detail::Access;

  // With n pieces there are at most 27n moves, and at most 16 onto each of the other 64 - n
  // squares: never over 640. Under-promotions add at most 66 and castling 2. The rest is room for
  // the writer, which stores whole vectors past the last move.
  static constexpr std::size_t capacity = 764;

  std::size_t size_ = 0;
  std::array<Move, capacity> moves_;
};

}  // namespace luft
