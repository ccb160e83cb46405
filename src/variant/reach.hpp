// Where a piece could go, and what attacks a square, with no regard for the king.
#pragma once

#include "variant/tables.hpp"

namespace luft::variants::detail {

// The squares of a pattern, up to and including the first piece of either colour.
struct Targets {
  SquareSet quiet;      // where it may go if they are empty
  SquareSet capturing;  // where it may go if an opponent stands there

  void add(SquareSet squares, bool moves, bool captures) noexcept {
    if (moves) quiet |= squares;
    if (captures) capturing |= squares;
  }
};

LUFT_INLINE SquareSet up_to_blocker(SquareSet line, bool ascends, SquareSet occupied) noexcept {
  const SquareSet blockers = line & occupied;
  return line & (ascends ? Access::up_to_first(blockers) : Access::from_last(blockers));
}

SquareSet hop_landings(const Ray& ray, SquareSet occupied) noexcept;

// By its leaps, slides and hops.
LUFT_INLINE Targets compiled_targets(const Cell& cell, SquareSet occupied) noexcept {
  Targets targets{cell.quiet_leaps, cell.capturing_leaps};
  for (const Ray& ray : cell.slides) {
    targets.add(up_to_blocker(ray.squares, ray.ascends, occupied), ray.moves, ray.captures);
  }
  for (const Ray& ray : cell.hops)
    targets.add(hop_landings(ray, occupied), ray.moves, ray.captures);
  return targets;
}

// By its free movements.
Targets free_targets(const Board& board, const Kind& kind, Color color, Square from);

// By all of them, for the piece that stands on `from`.
Targets targets_from(const Board& board, Square from);

// The pieces of `color` that attack `target` by a leap, a slide or a hop, if exactly `occupied`
// were occupied.
SquareSet compiled_attackers(const Board& board, Square target, Color color,
                             SquareSet occupied) noexcept;

// The pawns of `kind` and `color` that could capture on the square that another has just crossed.
SquareSet en_passant_captors(const Board& board, const Kind& kind, Color color, Square crossed);

// The squares of the pieces of those kinds.
inline SquareSet pieces_of(const Placement& placement, const std::vector<int>& kinds) noexcept {
  SquareSet pieces;
  for (const int kind : kinds) pieces |= placement.kinds[kind];
  return pieces;
}

inline SquareSet kings_on(const Board& board) noexcept {
  return pieces_of(Access::placement(board), Access::tables(board).royal_kinds);
}

// These two are about a square that holds a piece.
inline const Kind& kind_on(const Board& board, Square square) noexcept {
  return Access::tables(board).kinds[Access::placement(board).kind_at[square.index()]];
}
inline Color color_on(const Board& board, Square square) noexcept {
  return board.pieces(Color::white).contains(square) ? Color::white : Color::black;
}

// Whether `color` started with a king, and a capture has taken it away.
inline bool has_lost_king(const Board& board, Color color) noexcept {
  return Access::tables(board).sides[color].home_king &&
         !kings_on(board).intersects(board.pieces(color));
}

}  // namespace luft::variants::detail
