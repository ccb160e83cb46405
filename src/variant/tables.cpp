// From leaps, slides and hops to sets of squares.
#include "variant/tables.hpp"

namespace luft::variants::detail {
namespace {

using Way = Movement::Way;

SquareSet as_seen_by(const Tables& tables, Color color, SquareSet squares) {
  SquareSet seen;
  for (const Square square : squares& tables.squares) {
    seen.insert(*Square::at(square.file(), tables.rank_of(color, square.rank())));
  }
  return seen;
}

Movement as_seen_by(const Tables& tables, Color color, Movement movement) {
  movement.origins = as_seen_by(tables, color, movement.origins);
  movement.zone = as_seen_by(tables, color, movement.zone);
  if (color == Color::white) return movement;
  for (Direction& each : movement.directions) each = {each.files(), -each.ranks()};
  return movement;
}

SquareSet line_from(Square from, Direction direction, const Movement& movement) {
  const int range = movement.way == Way::leap    ? 1
                    : movement.way == Way::slide ? movement.range
                                                 : max_width;
  SquareSet line;
  std::optional<Square> next = from.step(direction);
  for (; next && movement.zone.contains(*next) && std::ssize(line) < range;
       next = next->step(direction))
    line.insert(*next);
  return line;
}

// Returns the rays that it adds.
std::span<const Ray> add_rays(Square from, const std::vector<Movement>& movements, Way way,
                              std::vector<Ray>& rays) {
  const std::size_t first = rays.size();
  for (const Movement& movement : movements) {
    if (movement.way != way || !movement.origins.contains(from)) continue;
    for (const Direction direction : movement.directions) {
      const SquareSet line = line_from(from, direction, movement);
      if (line.empty()) continue;
      rays.push_back({line, *line.begin() > from, movement.moves, movement.captures,
                      static_cast<std::uint8_t>(movement.range)});
    }
  }
  return std::span{rays}.subspan(first);
}

void add_leaps(Square from, const std::vector<Movement>& movements, Cell& cell) {
  for (const Movement& movement : movements) {
    if (movement.way != Way::leap || !movement.origins.contains(from)) continue;
    for (const Direction direction : movement.directions) {
      const SquareSet target = line_from(from, direction, movement);
      if (movement.moves) cell.quiet_leaps |= target;
      if (movement.captures) cell.capturing_leaps |= target;
    }
  }
}

void note_attacks_from(Square from, std::vector<Cell>& cells, Side& side) {
  const Cell& cell = cells[from.index()];
  for (const Square target : cell.capturing_leaps) cells[target.index()].leaps_here.insert(from);
  for (const std::span<const Ray> rays : {cell.slides, cell.hops}) {
    for (const Ray& ray : rays) {
      if (!ray.captures) continue;
      for (const Square target : ray.squares) {
        cells[target.index()].lines_here.insert(from);
        side.screens[target.index()] |= ray.squares & indices_between(from, target);
      }
    }
  }
}

}  // namespace

void compile_movements(Tables& tables, const Movements& movements, Kind& kind) {
  for (const Color color : both_colors) {
    std::vector<Movement> parts;
    std::size_t directions = 0;
    for (const Movement& part : Access::parts(movements)) {
      (part.way == Way::free ? kind.free_movements[color] : parts)
          .push_back(as_seen_by(tables, color, part));
      if (part.way != Way::leap) directions += part.directions.size();
    }

    std::vector<Cell>& cells = kind.cells[color];
    cells.resize(square_count);
    // Room for all, so that no ray moves once a cell points to it.
    kind.rays[color].reserve(directions * tables.squares.size());
    for (const Square from : tables.squares) {
      Cell& cell = cells[from.index()];
      add_leaps(from, parts, cell);
      cell.slides = add_rays(from, parts, Way::slide, kind.rays[color]);
      cell.hops = add_rays(from, parts, Way::hop, kind.rays[color]);
      note_attacks_from(from, cells, tables.sides[color]);
    }
  }
}

}  // namespace luft::variants::detail
