#include "engine/tree_search.hpp"

// Past the full-width depth, captures are played out until the position can be judged at rest.
namespace luft::detail {

int TreeSearch::quiesce(int at_ply, int alpha, int beta) noexcept {
  Node node{.ply = at_ply, .depth = 0, .alpha = alpha, .beta = beta, .expects_cutoff = false};
  if (const auto value = enter(node)) return *value;
  evaluate(node);

  if (ply(at_ply).in_check) {
    node.best_value = mated_in(at_ply);
  } else {
    // A side with nothing but its king may be stalemated, which standing pat would hide.
    const State& now = state(at_ply);
    if (officers(now, now.turn) == 0 && ply(at_ply).position.count_legal_moves() == 0) return 0;
    node.best_value = node.estimate;
    if (node.best_value >= beta) {
      if (!node.entry) store(node, 0, node.best_value, Bound::lower);
      return node.best_value;
    }
    node.alpha = std::max(alpha, node.best_value);
  }

  search_noisy_moves(node);
  if (stopped_) return 0;
  store(node, 0, node.best_value, node.best_value >= beta ? Bound::lower : Bound::upper);
  return node.best_value;
}

void TreeSearch::search_noisy_moves(Node& node) noexcept {
  constexpr int hope = 140;  // what a capture may bring besides material
  Ply& here = ply(node.ply);
  const State& now = state(node.ply);
  const QuietContext context = here.in_check ? quiet_context(node.ply) : QuietContext{};
  MovePicker picker =
      here.in_check
          ? MovePicker{here.position, history_, here.buffers[0], node.table_move, Move{}, context}
          : MovePicker{here.position, history_, here.buffers[0], node.table_move, 0};

  for (Move move = picker.next(); move != Move{}; move = picker.next()) {
    if (!here.in_check) {
      const int at_best = here.evaluation + hope + immediate_gain(now, move) * 5 / 4;
      if (at_best <= node.alpha && !here.position.gives_check(move)) {
        node.best_value = std::max(node.best_value, at_best);
        continue;
      }
    }
    play(node.ply, move);
    raise_best(node, move, -quiesce(node.ply + 1, -node.beta, -node.alpha));
    if (stopped_ || node.best_value >= node.beta) return;
    // One escape shows that this is no mate.
    if (!is_loss(node.best_value)) picker.skip_quiet_moves();
  }
}

}  // namespace luft::detail
