#include "core/key.hpp"
#include "core/single_move.hpp"
#include "engine/endgames.hpp"
#include "engine/tree_search.hpp"

namespace luft::detail {

void TreeSearch::start(const Position& root, std::span<const std::uint64_t> earlier_keys,
                       SearchControl& control) {
  control_ = &control;
  earlier_keys_ = earlier_keys;
  nodes_ = reported_nodes_ = 0;
  deepest_ply_ = root_depth_ = 0;
  for (Ply& each : plies_) {
    each.killer = Move{};
    each.cutoffs = 0;
    each.continuations = history_.after_nothing();
  }
  Ply& top = ply(0);
  top.position = root;
  top.key = position_key(state(0));
  top.plies_since_pass = static_cast<int>(earlier_keys.size());
  top.in_check = root.is_check();
  root_evaluation_ = evaluator_.evaluate(state(0));
  top.evaluation = top.in_check ? no_value : root_evaluation_;
  check_in();
}

void TreeSearch::check_in() noexcept {
  const std::uint64_t allowance = control_->add_nodes(nodes_ - reported_nodes_);
  reported_nodes_ = nodes_;
  next_check_in_ = nodes_ + allowance;
  // The first depth is finished whatever the limits, so that there is a sensible move to play.
  // Only a position built to explode the quiescence search needs more nodes than this for it.
  constexpr std::uint64_t nodes_for_first_depth = 5000;
  stopped_ = allowance == 0 && (root_depth_ > 1 || nodes_ > nodes_for_first_depth);
}

void TreeSearch::play(int from_ply, Move move) noexcept {
  Ply& parent = ply(from_ply);
  Ply& child = ply(from_ply + 1);
  parent.move = move;
  child.position = parent.position;
  if (move == Move{}) {
    apply_pass(Access::state(child.position));
    parent.continuations = history_.after_nothing();
    child.plies_since_pass = 0;
  } else {
    child.position.play_unchecked(move);
    parent.continuations = history_.after(parent.position.turn(), move);
    child.plies_since_pass = parent.plies_since_pass + 1;
  }
  const State& next = state(from_ply + 1);
  child.key = position_key(next);
  table_.prefetch(child.key);
  child.in_check = checkers_of(next, next.turn) != 0;
  child.double_extensions = parent.double_extensions;
  if (!stopped_ && ++nodes_ >= next_check_in_) check_in();
}

void TreeSearch::extend_line(int from_ply, Move move) noexcept {
  Ply& parent = ply(from_ply);
  const Ply& child = ply(from_ply + 1);
  parent.line[0] = move;
  std::copy_n(child.line.begin(), child.line_length, parent.line.begin() + 1);
  parent.line_length = child.line_length + 1;
}

bool TreeSearch::is_draw(int at_ply) const noexcept {
  const Ply& here = ply(at_ply);
  const State& now = state(at_ply);
  if (now.halfmove_clock >= 100) return !here.position.is_checkmate();
  if ((now.pawns | now.orthogonal) == 0 && here.position.is_insufficient_material()) return true;

  // What can be repeated once inside the tree can be repeated twice. A position from the game
  // itself must really have been there twice before.
  const int reach = std::min(here.position.halfmove_clock(), here.plies_since_pass);
  bool seen_in_game = false;
  for (int back = 4; back <= reach; back += 2) {
    const int then = at_ply - back;
    if ((then >= 0 ? ply(then).key : earlier_keys_.end()[then]) != here.key) continue;
    if (then > 0 || seen_in_game) return true;
    seen_in_game = true;
  }
  return false;
}

// The node's value, if the rules or the table settle it.
std::optional<int> TreeSearch::enter(Node& node) noexcept {
  Ply& here = ply(node.ply);
  if (node.excluded != Move{}) return std::nullopt;
  here.line_length = 0;
  deepest_ply_ = std::max(deepest_ply_, node.ply);
  if (stopped_ || is_draw(node.ply)) return 0;
  if (node.ply >= max_ply - 1) return evaluator_.evaluate(state(node.ply));

  // No line from here can beat a mate that is already known to be shorter.
  if (mated_in(node.ply) >= node.beta) return mated_in(node.ply);
  if (mate_in(node.ply + 1) <= node.alpha) return mate_in(node.ply + 1);

  node.entry = table_.find(here.key, node.ply);
  if (!node.entry) return std::nullopt;
  // The table knows nothing of the fifty-move rule, so it is not believed close to that.
  if (!node.is_principal && node.entry->depth >= node.depth && node.entry->decides(node.beta) &&
      here.position.halfmove_clock() < 90) {
    return node.entry->value;
  }
  node.was_principal |= node.entry->was_principal;
  if (node.entry->move != Move{} && here.position.is_legal(node.entry->move)) {
    node.table_move = node.entry->move;
  }
  return std::nullopt;
}

void TreeSearch::evaluate(Node& node) noexcept {
  Ply& here = ply(node.ply);
  if (here.in_check) {
    here.evaluation = no_value;
    return;
  }
  if (node.excluded == Move{}) {
    const State& now = state(node.ply);
    const bool is_cached = node.entry && node.entry->evaluation != no_value;
    node.raw_evaluation = is_cached ? node.entry->evaluation : evaluator_.evaluate(now);
    // An advantage fades as the fifty-move rule draws near, which urges the leader on.
    const int faded = node.raw_evaluation * (256 - here.position.halfmove_clock()) / 256;
    // Against a bare king, either adjustment would drown the small steps that lead to mate.
    here.evaluation = has_bare_king(now) ? node.raw_evaluation : faded + history_.correction(now);
  }
  const bool table_knows_better =
      node.entry && !is_decisive(node.entry->value) && node.entry->decides(here.evaluation);
  node.estimate = table_knows_better ? node.entry->value : here.evaluation;

  const int before = ply(node.ply - 2).evaluation;
  const int earlier = before != no_value ? before : ply(node.ply - 4).evaluation;
  node.is_improving = earlier == no_value || here.evaluation > earlier;
}

QuietContext TreeSearch::quiet_context(int at_ply) noexcept {
  const State& now = state(at_ply);
  return {now.turn,
          attacked_squares(now, opposite(now.turn), now.occupied()),
          {ply(at_ply - 1).continuations, ply(at_ply - 2).continuations,
           ply(at_ply - 4).continuations}};
}

void TreeSearch::store(const Node& node, int depth, int value, Bound bound) noexcept {
  table_.store(ply(node.ply).key, node.ply,
               TableEntry{.move = node.best_move,
                          .value = static_cast<std::int16_t>(value),
                          .evaluation = static_cast<std::int16_t>(node.raw_evaluation),
                          .depth = static_cast<std::uint8_t>(depth),
                          .bound = bound,
                          .was_principal = node.was_principal,
                          .generation = 0});
}

}  // namespace luft::detail
