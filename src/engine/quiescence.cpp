#include "engine/quiescence.hpp"

#include <limits>

#include "engine/endgames.hpp"

namespace luft::detail {
namespace {

// With many pieces attacked there is no end of orders in which to take them. So the further the
// search has gone, the fewer moves it tries, until it only follows the best capture.
int most_moves_at(int plies_beyond) noexcept {
  constexpr std::array widths{std::numeric_limits<int>::max(), 6, 4, 3, 2, 2, 1};
  return widths[std::min<std::size_t>(plies_beyond, widths.size() - 1)];
}

void search_noisy_moves(SearchContext& context, Node& node, int plies_beyond) noexcept {
  constexpr int delta_margin = 140;  // what a capture may bring besides material
  Ply& here = context.path[node.ply];
  const QuietContext quiets = here.in_check ? context.path.quiet_context(node.ply) : QuietContext{};
  MovePicker picker = here.in_check ? MovePicker{here.position,   context.history, here.buffers[0],
                                                 node.table_move, Move{},          quiets}
                                    : MovePicker{here.position, context.history, here.buffers[0],
                                                 node.table_move, 0};

  // A bare king's capture can turn a loss into a draw, whatever the piece is worth.
  const bool may_prune = !here.in_check && !has_bare_king(here.state());

  for (Move move = picker.next(); move != Move{}; move = picker.next()) {
    if (may_prune) {
      const int at_best =
          here.evaluation + delta_margin + immediate_gain(here.state(), move) * 5 / 4;
      if (at_best <= node.alpha && !here.position.gives_check(move)) {
        node.best_value = std::max(node.best_value, at_best);
        continue;
      }
    }
    context.play(node.ply, move);
    const int value = -quiesce(context, node.ply + 1, -node.beta, -node.alpha, plies_beyond + 1);
    context.raise_best(node, move, value);
    if (context.counter.has_stopped() || node.best_value >= node.beta) return;
    // One escape shows that this is no mate.
    if (is_loss(node.best_value)) continue;
    if (++node.moves_seen == most_moves_at(plies_beyond)) return;
    picker.skip_quiet_moves();
  }
}

}  // namespace

int quiesce(SearchContext& context, int ply, int alpha, int beta, int plies_beyond) noexcept {
  Node node{.ply = ply, .depth = 0, .alpha = alpha, .beta = beta, .expects_cutoff = false};
  if (const auto value = context.probe(node)) return *value;
  context.evaluate(node);

  const Ply& here = context.path[ply];
  if (here.in_check) {
    node.best_value = mated_in(ply);
  } else {
    // A side with only king and pawns may be stalemated, which standing pat would hide.
    const State& now = here.state();
    if (non_pawn_pieces(now, now.turn) == 0 && here.position.count_legal_moves() == 0) return 0;
    node.best_value = node.estimate;
    // An evaluation is only a guess, so a cutoff claims no more than half of its surplus.
    if (node.best_value >= beta)
      return is_decisive(beta) ? node.best_value : (node.best_value + beta) / 2;
    node.alpha = std::max(alpha, node.best_value);
  }

  search_noisy_moves(context, node, plies_beyond);
  if (context.counter.has_stopped()) return 0;
  context.store(node, 0, node.best_value, node.best_value >= beta ? Bound::lower : Bound::upper);
  return node.best_value;
}

}  // namespace luft::detail
