#include "engine/pruning.hpp"

#include "engine/threats.hpp"

namespace luft::detail {
namespace {

// Reductions are reckoned in fractions of a ply.
constexpr int one_ply = 256;

// 16 times the binary logarithm, straight between powers of two. Whole numbers keep the search the
// same on every machine.
constexpr auto logarithms = [] {
  std::array<int, 64> table{};
  for (int number = 1; number < 64; ++number) {
    const int whole = highest(static_cast<Bitboard>(number));
    table[number] = 16 * whole + (16 * number >> whole) - 16;
  }
  return table;
}();

int base_reduction(int depth, int moves_seen) noexcept {
  return one_ply * 3 / 4 +
         logarithms[std::min(depth, 63)] * logarithms[std::min(moves_seen, 63)] * 7 / 32;
}

}  // namespace

bool is_king_in_danger(const State& state) noexcept {
  const Color us = state.turn;
  const Color them = opposite(us);
  const int king = state.king(us);
  const AttackedSquares<CompiledFor> theirs{state, them};
  if (count(king_attacks(king) & ~state.of(us) & ~theirs.by_any) > 1) return false;
  const Bitboard checks = theirs.checking(king, state.occupied()) & ~state.of(them);
  return checks != 0 && (checks & ~AttackedSquares<CompiledFor>{state, us}.by_all_but_king()) != 0;
}

std::optional<int> reverse_futility_value(const Node& node) noexcept {
  const int margin = 54 * (node.depth - node.is_improving) + 9;
  if (node.depth > 8 || node.estimate - margin < node.beta) return std::nullopt;
  return (node.estimate + node.beta) / 2;
}

bool needs_a_capture(const Node& node) noexcept {
  return node.depth <= 3 && node.estimate + 150 + 130 * node.depth * node.depth < node.alpha;
}

bool has_tried_enough_quiet_moves(const Node& node) noexcept {
  return node.moves_seen > (4 + node.depth * node.depth) / (node.is_improving ? 1 : 2);
}

// Mates are looked for among all moves, and so is the first way out of one.
bool may_prune_moves(const Node& node, const Ply& here) noexcept {
  return !is_loss(node.best_value) && !is_win(node.alpha) &&
         non_pawn_pieces(here.state(), here.position.turn()) != 0;
}

bool is_futile(const Node& node, const Ply& here, const Candidate& candidate) noexcept {
  // Most combinations start with a check that seems to lose material.
  const auto gives_check = [&] { return here.position.gives_check(candidate.move); };
  const auto is_too_costly = [&](int allowed_loss) {
    return !exchange_gains(here.state(), candidate.move, -allowed_loss) &&
           (node.depth < 2 || !gives_check());
  };
  if (!candidate.is_quiet) return node.depth <= 8 && is_too_costly(95 * node.depth);

  const int depth = std::max(0, node.depth - base_reduction(node.depth, node.moves_seen) / one_ply +
                                    candidate.history_score / 10000);
  const bool is_hopeless =
      !here.in_check && depth <= 7 && here.evaluation + 71 + 64 * depth <= node.alpha;
  const bool has_bad_history = node.depth <= 4 && candidate.history_score < -3500 * node.depth;
  if ((is_hopeless || has_bad_history) && !gives_check()) return true;
  return is_too_costly(20 * depth * depth + 10 * node.depth);
}

int late_move_reduction(const Node& node, const Ply& here, const Ply& child,
                        const Candidate& candidate) noexcept {
  int amount = base_reduction(node.depth, node.moves_seen);
  if (!candidate.is_quiet) amount -= one_ply;
  // What is overlooked at the root cannot be made up for anywhere else.
  if (node.ply == 0) amount /= 2;
  if (node.was_principal) amount -= one_ply;
  if (node.expects_cutoff) amount += one_ply * 3 / 2;
  if (!node.is_improving) amount += one_ply * 2 / 3;
  if (child.in_check) amount -= one_ply;
  if (child.cutoffs > 3) amount += one_ply * 2 / 3;
  if (candidate.move == here.killer) amount -= one_ply;
  if (node.table_move != Move{} && is_noisy(here.state(), node.table_move)) amount += one_ply / 2;
  return (amount - candidate.history_score / 40) / one_ply;
}

int hindsight_extension(const Node& node, const Ply& parent, const Ply& here) noexcept {
  if (parent.reduction == 0 || node.excluded != Move{} || here.in_check || parent.in_check)
    return 0;
  const int gain = -here.evaluation - parent.evaluation;
  if (parent.reduction >= 3 && gain > 0) return 1;
  return node.depth >= 2 && gain < -90 ? -1 : 0;
}

int second_look_extension(const Node& node, int value) noexcept {
  if (node.ply == 0) return 0;
  return value > node.best_value + 50 ? 1 : value < node.best_value + 8 ? -1 : 0;
}

}  // namespace luft::detail
