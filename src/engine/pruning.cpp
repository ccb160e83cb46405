#include "engine/tree_search.hpp"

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

int late_move_reduction(int depth, int moves_seen) noexcept {
  return one_ply * 3 / 4 +
         logarithms[std::min(depth, 63)] * logarithms[std::min(moves_seen, 63)] * 7 / 32;
}

}  // namespace

// The node's value, if it is so far above the window that its moves need no full search.
std::optional<int> TreeSearch::prune_node(const Node& node) noexcept {
  if (node.is_principal || ply(node.ply).in_check || node.excluded != Move{} ||
      is_decisive(node.beta)) {
    return std::nullopt;
  }
  const int safety = 72 * (node.depth - node.is_improving) + 12;
  if (node.depth <= 8 && node.estimate - safety >= node.beta)
    return (node.estimate + node.beta) / 2;

  if (const auto value = try_passing(node)) return value;
  return try_winning_captures(node);
}

// Null move: a position that is good enough without moving is good enough.
std::optional<int> TreeSearch::try_passing(const Node& node) noexcept {
  const State& now = state(node.ply);
  if (node.depth < 3 || node.estimate < node.beta || ply(node.ply - 1).move == Move{} ||
      node.ply < first_ply_to_pass_ || officers(now, now.turn) == 0) {
    return std::nullopt;
  }
  const int depth =
      node.depth - 3 - node.depth / 4 - std::min((node.estimate - node.beta) / 180, 3);
  play(node.ply, Move{});
  const int value = -search({node.ply + 1, depth, -node.beta, -node.alpha, !node.expects_cutoff});
  if (value < node.beta) return std::nullopt;

  // Deep down a zugzwang would cost too much, so a search without passes must agree.
  if (node.depth >= 12 && first_ply_to_pass_ == 0) {
    first_ply_to_pass_ = node.ply + 1 + depth * 2 / 3;
    const int verified = search({node.ply, depth, node.alpha, node.beta, false});
    first_ply_to_pass_ = 0;
    if (verified < node.beta) return std::nullopt;
  }
  return is_win(value) ? node.beta : value;
}

// A capture that wins by a wide margin in a shallow search will probably win in a deep one.
std::optional<int> TreeSearch::try_winning_captures(const Node& node) noexcept {
  const int target = node.beta + 175;
  const bool is_refuted =
      node.entry && node.entry->depth >= node.depth - 3 && node.entry->value < target;
  if (node.depth < 5 || is_refuted) return std::nullopt;

  Ply& here = ply(node.ply);
  MovePicker picker{here.position, history_, here.buffers[0], node.table_move,
                    std::max(0, target - here.evaluation)};
  for (Move move = picker.next(); move != Move{}; move = picker.next()) {
    play(node.ply, move);
    if (-quiesce(node.ply + 1, -target, 1 - target) < target) continue;
    const int value =
        -search({node.ply + 1, node.depth - 4, -target, 1 - target, !node.expects_cutoff});
    if (stopped_) return 0;
    if (value < target) continue;
    Node result = node;
    result.best_move = move;
    store(result, node.depth - 3, value, Bound::lower);
    return value;
  }
  return std::nullopt;
}

// Whether the move is too unpromising to search at all.
bool TreeSearch::is_futile(const Node& node, const Candidate& candidate,
                           MovePicker& picker) const noexcept {
  const Ply& here = ply(node.ply);
  const State& now = state(node.ply);
  // Mates are looked for among all moves, and so is the first way out of one.
  if (is_loss(node.best_value) || is_win(node.alpha) || officers(now, now.turn) == 0) return false;
  // Most combinations start with a check that seems to lose material.
  const auto gives_check = [&] { return here.position.gives_check(candidate.move); };
  const auto is_too_costly = [&](int allowed_loss) {
    return !exchange_gains(now, candidate.move, -allowed_loss) &&
           (node.depth < 2 || !gives_check());
  };
  if (!candidate.is_quiet) return node.depth <= 8 && is_too_costly(95 * node.depth);

  if (node.moves_seen > (4 + node.depth * node.depth) / (node.is_improving ? 1 : 2)) {
    picker.skip_quiet_moves_but_checks();
  }
  const int depth =
      std::max(0, node.depth - late_move_reduction(node.depth, node.moves_seen) / one_ply +
                      candidate.reputation / 10000);
  const bool is_hopeless =
      !here.in_check && depth <= 7 && here.evaluation + 95 + 85 * depth <= node.alpha;
  const bool is_discredited = node.depth <= 4 && candidate.reputation < -3500 * node.depth;
  if ((is_hopeless || is_discredited) && !gives_check()) return true;
  return is_too_costly(20 * depth * depth + 10 * node.depth);
}

// By how many plies to shorten the first look at a late move, which has just been played.
int TreeSearch::reduction(const Node& node, const Candidate& candidate) const noexcept {
  int amount = late_move_reduction(node.depth, node.moves_seen);
  if (!candidate.is_quiet) amount -= one_ply;
  // What is overlooked at the root cannot be made up for anywhere else.
  if (node.ply == 0) amount /= 2;
  if (node.was_principal) amount -= one_ply;
  if (node.expects_cutoff) amount += one_ply * 3 / 2;
  if (!node.is_improving) amount += one_ply * 2 / 3;
  if (ply(node.ply + 1).in_check) amount -= one_ply;
  if (ply(node.ply + 1).cutoffs > 3) amount += one_ply * 2 / 3;
  if (candidate.move == ply(node.ply).killer) amount -= one_ply;
  if (node.table_move != Move{} && is_noisy(state(node.ply), node.table_move)) {
    amount += one_ply / 2;
  }
  return (amount - candidate.reputation / 40) / one_ply;
}

// How much deeper to search the table's move, by how far it stands above all others. Empty if
// another move is enough for a cutoff as well, which settles the node: see `best_value`.
std::optional<int> TreeSearch::singular_extension(Node& node) noexcept {
  if (node.depth < 6 || node.table_move == Move{} || node.ply >= 2 * root_depth_ ||
      !node.entry->is_floor() || node.entry->depth < node.depth - 3 ||
      is_decisive(node.entry->value)) {
    return 0;
  }
  const int bar = node.entry->value - node.depth * 3 / 2;
  const int others =
      search({node.ply, (node.depth - 1) / 2, bar - 1, bar, node.expects_cutoff, node.table_move});
  if (others < bar) {
    const bool stands_alone = !node.is_principal && others < bar - 18;
    return stands_alone && ply(node.ply).double_extensions < 6 ? 2 : 1;
  }
  if (bar >= node.beta) {
    node.best_value = bar;
    return std::nullopt;
  }
  return node.entry->value >= node.beta || node.expects_cutoff ? -1 : 0;
}

}  // namespace luft::detail
