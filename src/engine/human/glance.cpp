#include "engine/human/glance.hpp"

#include <limits>

#include "engine/quiescence.hpp"

namespace luft::detail {
namespace {

// Stands for a mate too.
constexpr int largest_lead = 5000;

bool can_mate(const Position& position) noexcept {
  for (const Move move : position.legal_moves()) {
    if (!position.gives_check(move)) continue;
    Position next = position;
    next.play_unchecked(move);
    if (next.count_legal_moves() == 0) return true;
  }
  return false;
}

std::int16_t bounded(int value) noexcept {
  return static_cast<std::int16_t>(std::clamp(value, -largest_lead, largest_lead));
}

}  // namespace

Glance Glancer::glance(const Position& position) {
  // Only a position built to explode the quiescence search comes near this.
  constexpr std::uint64_t most_glance_nodes = 20'000;
  const SearchOptions no_limits;
  SearchControl control{no_limits, most_glance_nodes};
  table_.clear();
  Glance glance{.evaluation = bounded(context_->start(position, {}, control, nullptr)),
                .best_settled = -largest_lead};
  if (!position.is_check()) {
    context_->play(0, Move{});
    glance.their_threat = settled_value(1, -glance.evaluation) + glance.evaluation;
    glance.is_mate_threatened = can_mate(context_->path[1].position);
  }
  for (const Move move : position.legal_moves()) {
    glance.moves.push_back(glance_at(move));
    glance.best_settled = std::max<int>(glance.best_settled, glance.moves.back().settled);
  }
  return glance;
}

MoveGlance Glancer::glance_at(Move move) {
  context_->play(0, move);
  const Ply& after = context_->path[1];
  MoveGlance seen{.move = move,
                  .looks = bounded(-context_->evaluator.evaluate(after.state())),
                  .settled = bounded(-settled_value(1, -largest_lead)),
                  .threat = 0,
                  .allows_mate = can_mate(after.position),
                  .threatens_mate = false};
  if (after.in_check) return seen;
  context_->play(1, Move{});
  seen.threat = bounded(settled_value(2, seen.looks) - seen.looks);
  seen.threatens_mate = can_mate(context_->path[2].position);
  return seen;
}

// For the side to move at `ply`.
int Glancer::settled_value(int ply, int at_least) {
  return std::clamp(quiesce(*context_, ply, at_least - 1, largest_lead), at_least, largest_lead);
}

}  // namespace luft::detail
