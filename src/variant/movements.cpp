#include <algorithm>
#include <luft/variant/movements.hpp>

#include "variant/access.hpp"

namespace luft::variants {
namespace {

using detail::Movement;

Movements made_of(Movement part) {
  Movements movements;
  detail::Access::parts(movements).push_back(std::move(part));
  return movements;
}

// A step that is longer than any board stays so, and can be turned round without overflow.
Direction bounded(Direction step) {
  return {std::clamp(step.files(), -max_width, max_width),
          std::clamp(step.ranks(), -max_width, max_width)};
}

std::vector<Direction> every_way_round(int files, int ranks) {
  const Direction step = bounded({files, ranks});
  std::vector<Direction> directions;
  for (const int a : {step.files(), -step.files()}) {
    for (const int b : {step.ranks(), -step.ranks()}) {
      for (const Direction each : {Direction{a, b}, Direction{b, a}}) {
        if (std::count(directions.begin(), directions.end(), each) == 0) directions.push_back(each);
      }
    }
  }
  return directions;
}

template <class Change>
Movements narrowed(Movements movements, Change change) {
  for (Movement& part : detail::Access::parts(movements)) change(part);
  return movements;
}

// A part that has no such direction goes, unless all would: that is a slip, and is refused later.
template <class Keeps>
Movements narrowed_by_rank(const Movements& movements, Keeps keeps) {
  const Movements all = narrowed(movements, [&](Movement& part) {
    std::erase_if(part.directions, [&](Direction each) { return !keeps(each.ranks()); });
    part.has_narrowed_steps = true;
  });
  Movements left = all;
  std::erase_if(detail::Access::parts(left), [](const Movement& part) {
    return part.way != Movement::Way::free && part.directions.empty();
  });
  return detail::Access::parts(left).empty() ? all : left;
}

}  // namespace

Movements Movements::forward() const {
  return narrowed_by_rank(*this, [](int ranks) { return ranks > 0; });
}

Movements Movements::backward() const {
  return narrowed_by_rank(*this, [](int ranks) { return ranks < 0; });
}

Movements Movements::sideways() const {
  return narrowed_by_rank(*this, [](int ranks) { return ranks == 0; });
}

Movements Movements::at_most(int steps) const {
  return narrowed(*this, [&](Movement& part) {
    part.range = std::min(part.range, steps);
    part.has_narrowed_steps = true;
  });
}

Movements Movements::move_only() const {
  return narrowed(*this, [](Movement& part) { part.captures = false; });
}

Movements Movements::capture_only() const {
  return narrowed(*this, [](Movement& part) { part.moves = false; });
}

Movements Movements::from(SquareSet origins) const {
  return narrowed(*this, [&](Movement& part) { part.origins &= origins; });
}

Movements Movements::within(SquareSet zone) const {
  return narrowed(*this, [&](Movement& part) { part.zone &= zone; });
}

Movements operator+(Movements a, const Movements& b) {
  a.parts_.insert(a.parts_.end(), b.parts_.begin(), b.parts_.end());
  return a;
}

Movements leap(int files, int ranks) {
  return made_of({Movement::Way::leap, every_way_round(files, ranks)});
}

Movements slide(int files, int ranks) {
  return made_of({Movement::Way::slide, every_way_round(files, ranks)});
}

Movements hop(int files, int ranks) {
  return made_of({Movement::Way::hop, every_way_round(files, ranks)});
}

Movements leap(Direction direction) { return made_of({Movement::Way::leap, {bounded(direction)}}); }

Movements slide(Direction direction) {
  return made_of({Movement::Way::slide, {bounded(direction)}});
}

Movements hop(Direction direction) { return made_of({Movement::Way::hop, {bounded(direction)}}); }

Movements freely(Reach reach) { return made_of({Movement::Way::free, {}, std::move(reach)}); }

}  // namespace luft::variants
