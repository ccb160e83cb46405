#pragma once

#include <luft/core/position.hpp>

#include "engine/history.hpp"

namespace luft::detail {

// A move with its place in the order: the move is in the low bits, so plain comparison sorts them.
using RankedMove = std::int64_t;
// Room for the moves of one position. Searches nest deeply, so it is kept off the stack.
using MoveBuffer = std::array<RankedMove, sizeof(MoveList) / sizeof(Move)>;

// Hands out the legal moves, the most promising first. It generates each kind only when it gets
// there, since most nodes end after a move or two.
class MovePicker {
 public:
  // All moves. `first` must be legal or `Move{}`; `killer` may be anything.
  MovePicker(const Position& position, const History& history, MoveBuffer& buffer, Move first,
             Move killer, const QuietContext& context) noexcept
      : position_(position),
        history_(history),
        moves_(buffer),
        context_(&context),
        first_(first),
        killer_(killer) {}

  // Only the noisy moves whose exchange gains at least `threshold`.
  MovePicker(const Position& position, const History& history, MoveBuffer& buffer, Move first,
             int threshold) noexcept
      : position_(position),
        history_(history),
        moves_(buffer),
        first_(first),
        threshold_(threshold) {
    if (first_ != Move{} && !(is_noisy(state(), first_) && is_sound(first_))) first_ = Move{};
  }

  // `Move{}` when there are no more.
  Move next() noexcept;
  void skip_quiet_moves() noexcept { wants_quiet_ = wants_checks_ = false; }
  void skip_quiet_moves_but_checks() noexcept { wants_quiet_ = false; }

 private:
  enum class Stage : std::uint8_t { first, list_noisy, sound, list_quiet, quiet, unsound };

  [[nodiscard]] const State& state() const noexcept { return Access::state(position_); }
  [[nodiscard]] bool is_sound(Move move) const noexcept {
    return exchange_gains(state(), move, threshold_);
  }
  [[nodiscard]] bool is_direct_check(Move move) const noexcept {
    return has(check_squares_[index_of(landing_type(Access::kind(move)))], move.to().index());
  }
  void find_check_squares() noexcept;
  void list_noisy() noexcept;
  void list_quiet() noexcept;
  RankedMove take_best() noexcept;
  Move next_sound() noexcept;
  Move next_quiet() noexcept;

  const Position& position_;
  const History& history_;
  // The unsound captures, put aside, fill it from the front. [next_, end_) are yet to be tried.
  MoveBuffer& moves_;
  const QuietContext* context_ = nullptr;
  Move first_;
  Move killer_{};
  int threshold_ = -30;
  int unsound_ = 0;
  int next_ = 0;
  int end_ = 0;
  Stage stage_ = Stage::first;
  bool wants_quiet_ = true;
  bool wants_checks_ = true;
  std::array<Bitboard, 6> check_squares_{};  // for each PieceType
};

}  // namespace luft::detail
