#include "engine/tree_search.hpp"

#include "engine/endgames.hpp"
#include "engine/pruning.hpp"
#include "engine/quiescence.hpp"

namespace luft::detail {

int TreeSearch::search_root_move(Move move, int index, int depth, int alpha, int beta) noexcept {
  root_depth_ = depth;
  if (depth > 1) context_.counter.finish_first_depth();
  context_.path[2].cutoffs = 0;
  Node root{.ply = 0, .depth = depth, .alpha = alpha, .beta = beta, .expects_cutoff = false};
  root.is_principal = root.was_principal = root.is_improving = true;
  root.moves_seen = index + 1;
  return search_move(root, {move, !is_noisy(context_.path[0].state(), move), 0}, 0);
}

int TreeSearch::search(Node node) noexcept {
  const Ply& here = context_.path[node.ply];
  if (node.depth <= 0) {
    if (!here.in_check) return quiesce(context_, node.ply, node.alpha, node.beta);
    node.depth = 1;
  }
  if (const auto value = context_.probe(node)) return *value;
  if (context_.tablebase != nullptr && node.excluded == Move{}) {
    if (const auto value = context_.probe_tablebase(node.ply)) return *value;
  }
  context_.evaluate(node);
  context_.path[node.ply + 1].killer = Move{};
  context_.path[node.ply + 2].cutoffs = 0;
  node.depth += hindsight_extension(node, context_.path[node.ply - 1], here);
  if (const auto value = prune_node(node)) return *value;

  // With no move to try first the search would be slow; a shallower one finds that move.
  if (node.depth >= 4 && node.table_move == Move{} && node.excluded == Move{} &&
      (node.is_principal || node.expects_cutoff)) {
    --node.depth;
  }
  const auto extension = singular_extension(node);
  if (!extension) return node.best_value;

  search_moves(node, *extension);
  if (has_stopped()) return 0;
  if (node.moves_seen == 0) {
    if (node.excluded != Move{}) return node.alpha;
    return here.in_check ? mated_in(node.ply) : 0;
  }
  // A shallow search is little more than a guess, so its cutoff claims only part of its surplus.
  if (node.best_value >= node.beta && !is_decisive(node.best_value) && !is_decisive(node.beta)) {
    node.best_value = (node.best_value * node.depth + node.beta) / (node.depth + 1);
  }
  if (node.excluded == Move{}) record(node);
  return node.best_value;
}

// The node's value, if it is so far outside the window that its moves need no full search.
std::optional<int> TreeSearch::prune_node(const Node& node) noexcept {
  const Ply& here = context_.path[node.ply];
  if (node.is_principal || here.in_check || node.excluded != Move{} || is_decisive(node.beta)) {
    return std::nullopt;
  }
  // The shortcuts below would overlook a quiet mate, such as the one that a sacrifice threatens.
  // At depth 1 the search itself would overlook it too.
  if (node.depth >= 2 && node.estimate >= node.beta && is_king_in_danger(here.state())) {
    return std::nullopt;
  }
  if (const auto value = reverse_futility_value(node)) return value;
  if (needs_a_capture(node)) {
    const int value = quiesce(context_, node.ply, node.alpha, node.beta);
    if (value <= node.alpha) return value;
  }
  if (const auto value = null_move_value(node)) return value;
  return probcut_value(node);
}

// A position that is good enough without moving is good enough.
std::optional<int> TreeSearch::null_move_value(const Node& node) noexcept {
  const State& now = context_.path[node.ply].state();
  if (node.depth < 3 || node.estimate < node.beta || context_.path[node.ply - 1].move == Move{} ||
      node.ply < first_null_move_ply_ || non_pawn_pieces(now, now.turn) == 0) {
    return std::nullopt;
  }
  const int depth =
      node.depth - 4 - node.depth / 3 - std::min((node.estimate - node.beta) / 180, 3);
  context_.play(node.ply, Move{});
  const int value = -search({node.ply + 1, depth, -node.beta, -node.alpha, !node.expects_cutoff});
  if (value < node.beta) return std::nullopt;

  // Deep down a zugzwang would cost too much, so a search without null moves must agree.
  if (node.depth >= 12 && first_null_move_ply_ == 0) {
    first_null_move_ply_ = node.ply + 1 + depth * 2 / 3;
    const int verified = search({node.ply, depth, node.alpha, node.beta, false});
    first_null_move_ply_ = 0;
    if (verified < node.beta) return std::nullopt;
  }
  return is_win(value) ? node.beta : value;
}

// A capture that wins by a wide margin in a shallow search will probably win in a deep one.
std::optional<int> TreeSearch::probcut_value(const Node& node) noexcept {
  const int target = node.beta + 175;
  const bool is_refuted =
      node.entry && node.entry->depth >= node.depth - 3 && node.entry->value < target;
  if (node.depth < 5 || is_refuted) return std::nullopt;

  Ply& here = context_.path[node.ply];
  MovePicker picker{here.position, context_.history, here.buffers[0], node.table_move,
                    std::max(0, target - here.evaluation)};
  for (Move move = picker.next(); move != Move{}; move = picker.next()) {
    context_.play(node.ply, move);
    if (-quiesce(context_, node.ply + 1, -target, 1 - target) < target) continue;
    const int value =
        -search({node.ply + 1, node.depth - 4, -target, 1 - target, !node.expects_cutoff});
    if (has_stopped()) return 0;
    if (value < target) continue;
    Node result = node;
    result.best_move = move;
    context_.store(result, node.depth - 3, value, Bound::lower);
    return value;
  }
  return std::nullopt;
}

// How much deeper to search the table's move, by how far it stands above all others. Empty if
// another move is enough for a cutoff as well, which settles the node: see `best_value`.
std::optional<int> TreeSearch::singular_extension(Node& node) noexcept {
  if (node.depth < 5 || node.table_move == Move{} || node.ply >= 2 * root_depth_ ||
      !node.entry->is_floor() || node.entry->depth < node.depth - 3 ||
      is_decisive(node.entry->value)) {
    return 0;
  }
  const int bar = node.entry->value - node.depth;
  const int others =
      search({node.ply, (node.depth - 1) / 2, bar - 1, bar, node.expects_cutoff, node.table_move});
  if (others < bar) {
    const bool stands_alone = !node.is_principal && others < bar - 18;
    return stands_alone && context_.path[node.ply].double_extensions < 6 ? 2 : 1;
  }
  if (bar >= node.beta) {
    node.best_value = bar;
    return std::nullopt;
  }
  return node.entry->value >= node.beta || node.expects_cutoff ? -1 : 0;
}

void TreeSearch::search_moves(Node& node, int first_extension) noexcept {
  Ply& here = context_.path[node.ply];
  const State& now = here.state();
  const History& history = context_.history;
  const QuietContext quiets = context_.path.quiet_context(node.ply);
  MovePicker picker{here.position,   history,     here.buffers[node.excluded != Move{}],
                    node.table_move, here.killer, quiets};
  std::array<Move, 32> failures;
  std::size_t failure_count = 0;
  here.line_length = 0;

  for (Move move = picker.next(); move != Move{}; move = picker.next()) {
    if (move == node.excluded) continue;
    ++node.moves_seen;
    const bool is_quiet = !is_noisy(now, move);
    const Candidate candidate{move, is_quiet,
                              is_quiet ? history.quiet(quiets, move) : history.noisy(now, move)};
    if (may_prune_moves(node, here)) {
      if (is_quiet && has_tried_enough_quiet_moves(node)) picker.skip_quiet_moves_but_checks();
      if (is_futile(node, here, candidate)) continue;
    }

    const int value = search_move(node, candidate, move == node.table_move ? first_extension : 0);
    if (has_stopped()) return;
    context_.raise_best(node, move, value);
    if (value >= node.beta) {
      learn_from_cutoff(node, quiets, {failures.data(), failure_count});
      return;
    }
    if (failure_count < failures.size()) failures[failure_count++] = move;
  }
}

int TreeSearch::search_move(const Node& node, const Candidate& candidate, int extension) noexcept {
  context_.play(node.ply, candidate.move);
  const int next = node.ply + 1;
  Ply& here = context_.path[node.ply];
  Ply& child = context_.path[next];
  if (extension == 2) ++child.double_extensions;
  // Near the leaves a check costs no depth, or a short mating attack would be cut off.
  if (extension == 0 && child.in_check && node.depth <= 4 && next < 2 * root_depth_) extension = 1;
  int depth = node.depth - 1 + extension;
  const auto scout = [&](int to_depth, bool expects_cutoff) {
    return -search({next, to_depth, -node.alpha - 1, -node.alpha, expects_cutoff});
  };

  if (node.moves_seen > 1 || !node.is_principal) {
    const bool is_late = node.depth >= 2 && node.moves_seen > (node.is_principal ? 2 : 1);
    int reduced = depth;
    if (is_late) {
      reduced -= late_move_reduction(node, here, child, candidate);
      reduced = std::clamp(reduced, std::min(depth - 1, 1), depth);
    }
    here.reduction = depth - reduced;
    int value = scout(reduced, is_late || !node.expects_cutoff);
    here.reduction = 0;
    if (value > node.alpha && reduced < depth) {
      depth += second_look_extension(node, value);
      if (reduced < depth) value = scout(depth, !node.expects_cutoff);
    }
    if (value <= node.alpha || !node.is_principal) return value;
  }
  return -search({next, depth, -node.beta, -node.alpha, false});
}

void TreeSearch::learn_from_cutoff(const Node& node, const QuietContext& quiets,
                                   std::span<const Move> failures) noexcept {
  Ply& here = context_.path[node.ply];
  History& history = context_.history;
  const State& now = here.state();
  const int bonus = std::min(220 * node.depth - 100, 2000);
  const bool is_quiet = !is_noisy(now, node.best_move);
  ++here.cutoffs;
  if (is_quiet) {
    here.killer = node.best_move;
    history.reward_quiet(quiets, node.best_move, bonus);
  } else {
    history.reward_noisy(now, node.best_move, bonus);
  }
  for (const Move move : failures) {
    if (is_noisy(now, move)) {
      history.reward_noisy(now, move, -bonus);
    } else if (is_quiet) {
      history.reward_quiet(quiets, move, -bonus);
    }
  }
}

// Keeps the result for the table, and for correcting the evaluation.
void TreeSearch::record(const Node& node) noexcept {
  Bound bound = node.best_move == Move{} ? Bound::upper : Bound::exact;
  if (node.best_value >= node.beta) bound = Bound::lower;
  context_.store(node, node.depth, node.best_value, bound);

  const Ply& here = context_.path[node.ply];
  if (here.in_check || is_decisive(node.best_value) || has_bare_king(here.state())) return;
  if (node.best_move != Move{} && is_noisy(here.state(), node.best_move)) return;
  const int error = node.best_value - here.evaluation;
  if (bound != (error > 0 ? Bound::upper : Bound::lower)) {
    context_.history.correct(here.state(), error, node.depth);
  }
}

}  // namespace luft::detail
