#include "variant/reach.hpp"

#include "variant/callback.hpp"

namespace luft::variants::detail {

SquareSet hop_landings(const Ray& ray, SquareSet occupied) noexcept {
  const SquareSet past_hurdle = ray.squares - up_to_blocker(ray.squares, ray.ascends, occupied);
  SquareSet landings = up_to_blocker(past_hurdle, ray.ascends, occupied);
  while (landings.size() > ray.landings) {
    landings -= ray.ascends ? Access::from_last(landings) : Access::up_to_first(landings);
  }
  return landings;
}

Targets free_targets(const Board& board, const Kind& kind, Color color, Square from) {
  Targets targets;
  for (const Movement& movement : kind.free_movements[color]) {
    if (!movement.origins.contains(from)) continue;
    const SquareSet reached = call_back(movement.reach, board, from) & movement.zone;
    targets.add(reached - SquareSet{from}, movement.moves, movement.captures);
  }
  return targets;
}

Targets targets_from(const Board& board, Square from) {
  const Kind& kind = kind_on(board, from);
  const Color color = color_on(board, from);
  const Targets compiled = compiled_targets(kind.cells[color][from.index()], board.pieces());
  const Targets free = free_targets(board, kind, color, from);
  return {compiled.quiet | free.quiet, compiled.capturing | free.capturing};
}

SquareSet compiled_attackers(const Board& board, Square target, Color color,
                             SquareSet occupied) noexcept {
  const SquareSet theirs = board.pieces(color) & occupied;
  const SquareSet* of_kind = Access::placement(board).kinds.data();
  SquareSet attackers;
  for (const Kind& kind : Access::tables(board).kinds) {
    const SquareSet pieces = *of_kind++ & theirs;
    const std::vector<Cell>& cells = kind.cells[color];
    attackers |= cells[target.index()].leaps_here & pieces;
    for (const Square from : cells[target.index()].lines_here& pieces) {
      if (compiled_targets(cells[from.index()], occupied).capturing.contains(target)) {
        attackers.insert(from);
      }
    }
  }
  return attackers;
}

SquareSet en_passant_captors(const Board& board, const Kind& kind, Color color, Square crossed) {
  const Cell& cell = kind.cells[color][crossed.index()];
  SquareSet captors = board.pieces(color, kind.letter);
  if (kind.free_movements[color].empty()) captors &= cell.leaps_here | cell.lines_here;
  for (const Square from : captors - cell.leaps_here) {
    if (!targets_from(board, from).capturing.contains(crossed)) captors.erase(from);
  }
  return captors;
}

}  // namespace luft::variants::detail
