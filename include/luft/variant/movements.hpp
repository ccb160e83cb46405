#pragma once

#include <functional>
#include <luft/variant/square_set.hpp>
#include <vector>

namespace luft::variants {

class Board;

/// The squares that the piece on `from` could go to, whether or not anything stands there.
using Reach = std::function<SquareSet(const Board& board, Square from)>;

namespace detail {

// One leap, slide or hop with its directions, or one free reach.
struct Movement {
  enum class Way : std::uint8_t { leap, slide, hop, free };

  Way way = Way::leap;
  std::vector<Direction> directions = {};
  Reach reach = {};
  int range = max_width;
  bool moves = true;
  bool captures = true;
  bool has_narrowed_steps = false;  // which a free reach cannot have
  SquareSet origins = SquareSet::all();
  SquareSet zone = SquareSet::all();
};

}  // namespace detail

/// How a kind of piece moves and captures. Make it with `leap()`, `slide()`, `hop()` or `freely()`,
/// narrow it with the methods here, and join the parts with `+`:
///
///     leap(0, 1).forward().move_only() + leap(1, 1).forward().capture_only()
///
/// All is said as White sees it. For Black, the board is turned upside down and the files stay.
class Movements {
 public:
  /// No movement at all.
  Movements() = default;

  /// Only towards the opponent, only towards home, or only along the rank.
  [[nodiscard]] Movements forward() const;
  [[nodiscard]] Movements backward() const;
  [[nodiscard]] Movements sideways() const;
  /// A slide goes no more than `steps`, and a hop lands no more than `steps` past its hurdle.
  [[nodiscard]] Movements at_most(int steps) const;
  /// Only to an empty square, or only to capture.
  [[nodiscard]] Movements move_only() const;
  [[nodiscard]] Movements capture_only() const;
  /// Only when it stands on one of `origins`.
  [[nodiscard]] Movements from(SquareSet origins) const;
  /// Only onto and over the squares of `zone`, as Xiangqi's general keeps to its palace.
  [[nodiscard]] Movements within(SquareSet zone) const;

  /// Either of the two.
  friend Movements operator+(Movements a, const Movements& b);

 private:
  friend struct detail::Access;

  std::vector<detail::Movement> parts_;
};

/// One jump, over anything, by so many files and ranks: either way round, and to any side. A
/// knight is `leap(1, 2)`. With a `Direction`, it is that one jump alone.
[[nodiscard]] Movements leap(int files, int ranks);
[[nodiscard]] Movements leap(Direction direction);

/// The same step again and again, up to the first piece. A rook is `slide(0, 1)`.
[[nodiscard]] Movements slide(int files, int ranks);
[[nodiscard]] Movements slide(Direction direction);

/// A slide that must pass over exactly one piece of either colour, its hurdle. Xiangqi's cannon
/// captures by `hop(0, 1)`.
[[nodiscard]] Movements hop(int files, int ranks);
[[nodiscard]] Movements hop(Direction direction);

/// Any way of moving that you can write as a function. The library takes out the squares that are
/// off the board or hold the piece's own side, and looks after the king. It is slower than the
/// others, and takes no `forward()` or `at_most()`. It gets the board as it is, for Black too.
[[nodiscard]] Movements freely(Reach reach);

}  // namespace luft::variants
