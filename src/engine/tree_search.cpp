#include "engine/tree_search.hpp"

// Principal-variation search: the first move gets the full window, and the others need only be
// shown to be no better.
namespace luft::detail {

int TreeSearch::search_root_move(Move move, int index, int depth, int alpha, int beta) {
  root_depth_ = depth;
  ply(2).cutoffs = 0;
  Node root{.ply = 0, .depth = depth, .alpha = alpha, .beta = beta, .expects_cutoff = false};
  root.is_principal = root.was_principal = root.is_improving = true;
  root.moves_seen = index + 1;
  return search_move(root, {move, !is_noisy(state(0), move), 0}, 0);
}

int TreeSearch::search(Node node) noexcept {
  Ply& here = ply(node.ply);
  if (node.depth <= 0) {
    if (!here.in_check) return quiesce(node.ply, node.alpha, node.beta);
    node.depth = 1;
  }
  if (const auto value = enter(node)) return *value;
  evaluate(node);
  ply(node.ply + 1).killer = Move{};
  ply(node.ply + 2).cutoffs = 0;
  if (const auto value = prune_node(node)) return *value;

  // With no move to try first the search would be slow; a shallower one finds that move.
  if (node.depth >= 4 && node.table_move == Move{} && node.excluded == Move{} &&
      (node.is_principal || node.expects_cutoff)) {
    --node.depth;
  }
  const auto extension = singular_extension(node);
  if (!extension) return node.best_value;

  search_moves(node, *extension);
  if (stopped_) return 0;
  if (node.moves_seen == 0) {
    if (node.excluded != Move{}) return node.alpha;
    return here.in_check ? mated_in(node.ply) : 0;
  }
  if (node.excluded == Move{}) record(node);
  return node.best_value;
}

void TreeSearch::search_moves(Node& node, int first_extension) noexcept {
  Ply& here = ply(node.ply);
  const State& now = state(node.ply);
  const QuietContext context = quiet_context(node.ply);
  MovePicker picker{here.position,   history_,    here.buffers[node.excluded != Move{}],
                    node.table_move, here.killer, context};
  std::array<Move, 32> failures;
  std::size_t failure_count = 0;
  here.line_length = 0;

  for (Move move = picker.next(); move != Move{}; move = picker.next()) {
    if (move == node.excluded) continue;
    ++node.moves_seen;
    const bool is_quiet = !is_noisy(now, move);
    const Candidate candidate{move, is_quiet,
                              is_quiet ? history_.quiet(context, move) : history_.noisy(now, move)};
    if (is_futile(node, candidate, picker)) continue;

    const int value = search_move(node, candidate, move == node.table_move ? first_extension : 0);
    if (stopped_) return;
    raise_best(node, move, value);
    if (value >= node.beta) {
      learn_from_cutoff(node, context, {failures.data(), failure_count});
      return;
    }
    if (failure_count < failures.size()) failures[failure_count++] = move;
  }
}

int TreeSearch::search_move(const Node& node, const Candidate& candidate, int extension) noexcept {
  play(node.ply, candidate.move);
  const int child = node.ply + 1;
  if (extension == 2) ++ply(child).double_extensions;
  // Near the leaves a check costs no depth, or a short mating attack would be cut off.
  if (extension == 0 && ply(child).in_check && node.depth <= 4 && child < 2 * root_depth_)
    extension = 1;
  const int depth = node.depth - 1 + extension;
  const auto scout = [&](int to_depth, bool expects_cutoff) {
    return -search({child, to_depth, -node.alpha - 1, -node.alpha, expects_cutoff});
  };

  if (node.moves_seen > 1 || !node.is_principal) {
    const bool is_late = node.depth >= 3 && node.moves_seen > (node.is_principal ? 2 : 1);
    const int reduced = is_late ? std::clamp(depth - reduction(node, candidate), 1, depth) : depth;
    int value = scout(reduced, is_late || !node.expects_cutoff);
    if (value > node.alpha && reduced < depth) value = scout(depth, !node.expects_cutoff);
    if (value <= node.alpha || !node.is_principal) return value;
  }
  return -search({child, depth, -node.beta, -node.alpha, false});
}

void TreeSearch::raise_best(Node& node, Move move, int value) noexcept {
  node.best_value = std::max(node.best_value, value);
  if (value <= node.alpha) return;
  node.best_move = move;
  node.alpha = value;
  if (node.is_principal) extend_line(node.ply, move);
}

void TreeSearch::learn_from_cutoff(const Node& node, const QuietContext& context,
                                   std::span<const Move> failures) noexcept {
  const State& now = state(node.ply);
  const int bonus = std::min(220 * node.depth - 100, 2000);
  const bool is_quiet = !is_noisy(now, node.best_move);
  ++ply(node.ply).cutoffs;
  if (is_quiet) {
    ply(node.ply).killer = node.best_move;
    history_.reward_quiet(context, node.best_move, bonus);
  } else {
    history_.reward_noisy(now, node.best_move, bonus);
  }
  for (const Move move : failures) {
    if (is_noisy(now, move)) {
      history_.reward_noisy(now, move, -bonus);
    } else if (is_quiet) {
      history_.reward_quiet(context, move, -bonus);
    }
  }
}

// Keeps the result for the table, and for correcting the evaluation.
void TreeSearch::record(const Node& node) noexcept {
  Bound bound = node.best_move == Move{} ? Bound::upper : Bound::exact;
  if (node.best_value >= node.beta) bound = Bound::lower;
  store(node, node.depth, node.best_value, bound);

  const Ply& here = ply(node.ply);
  const State& now = state(node.ply);
  if (here.in_check || is_decisive(node.best_value)) return;
  if (node.best_move != Move{} && is_noisy(now, node.best_move)) return;
  const int error = node.best_value - here.evaluation;
  if (bound != (error > 0 ? Bound::upper : Bound::lower)) history_.correct(now, error, node.depth);
}

}  // namespace luft::detail
