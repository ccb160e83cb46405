#pragma once

#include <array>
#include <luft/core/detail/state.hpp>
#include <span>

namespace luft::detail {

// All that one piece could ever do. It may claim too much, but never too little.
struct Range {
  Bitboard squares;    // where it could stand as what it is now
  Bitboard promoted;   // where a pawn could stand as another piece
  Bitboard attacks;    // from any of those
  Bitboard dead_ends;  // where a king could step only to leave the other side with no move
  int home;
  PieceType type;
  Color color;

  [[nodiscard]] Bitboard anywhere() const noexcept { return squares | promoted; }
};

// Where each piece could ever go. It starts from the guess that nothing can move or be captured,
// and gives up only what some move contradicts, until no move does. What is left then holds for
// every series of moves, by induction on its length.
class Mobility {
 public:
  explicit Mobility(const State& state) noexcept;

  [[nodiscard]] std::span<const Range> ranges() const noexcept { return {ranges_.data(), size_}; }
  // The pieces that will never move or be captured.
  [[nodiscard]] Bitboard walls() const noexcept { return walls_; }
  // The squares that the walls of `color` attack for ever.
  [[nodiscard]] Bitboard guarded_by(Color color) const noexcept;
  // Whether `color` will never move anything but its king, a step at a time.
  [[nodiscard]] bool has_only_king_moves(Color color) const noexcept;
  [[nodiscard]] const Range& king(Color color) const noexcept {
    return ranges_[slot(state_.king(color))];
  }

 private:
  void allow_special_moves() noexcept;
  bool widen() noexcept;
  void widen_piece(Range& range) const noexcept;
  void widen_king(Range& range) const noexcept;
  [[nodiscard]] Bitboard smothering_squares(Color victim) const noexcept;
  void widen_pawn(Range& range) noexcept;
  [[nodiscard]] Bitboard file_barrier(const Range& pawn) const noexcept;
  [[nodiscard]] int slot(int home) const noexcept {
    return count(state_.occupied() & (bit(home) - 1));
  }

  const State& state_;
  std::array<Range, 64> ranges_;  // by home square, in rising order
  std::size_t size_ = 0;
  Bitboard walls_;
  Bitboard bound_;                     // the pawns that will never capture or be captured
  std::array<Bitboard, 2> prey_{};     // where a piece of each colour, kings aside, could stand
  std::array<Bitboard, 2> strikes_{};  // where each colour could capture
};

}  // namespace luft::detail
