#include "engine/deepening.hpp"

#include <algorithm>

namespace luft::detail {
namespace {

// A mate is a mate, whatever the bias.
int shifted(int value, int amount) noexcept {
  if (is_decisive(value)) return value;
  return std::clamp(value + amount, 1 - least_win, least_win - 1);
}

}  // namespace

Deepening::Deepening(TreeSearch& search, std::vector<RootMove> moves, const DeepeningGoal& goal)
    : search_(search), goal_(goal), moves_(std::move(moves)) {
  const auto lines = std::min(static_cast<std::size_t>(goal.lines), moves_.size());
  best_.assign(moves_.begin(), moves_.begin() + static_cast<std::ptrdiff_t>(lines));
  for (RootMove& move : best_) move.value = search.root_evaluation() + move.bias;
}

void Deepening::run(const std::function<bool(const Confidence&)>& after_depth,
                    RootMoveCallback on_root_move) {
  on_root_move_ = std::move(on_root_move);
  Confidence confidence;
  for (int depth = 1; depth <= goal_.depth; ++depth) {
    for (std::size_t line = 0; line < best_.size(); ++line) {
      search_line(line, depth);
      if (search_.has_stopped()) return keep_partial_depth(depth);
    }
    const auto lines_end = moves_.begin() + static_cast<std::ptrdiff_t>(best_.size());
    std::stable_sort(moves_.begin(), lines_end, [](const RootMove& a, const RootMove& b) {
      return a.rank != b.rank ? a.rank > b.rank : a.value > b.value;
    });

    const RootMove& now = moves_.front();
    const RootMove& before = best_.front();
    confidence.stable_depths = now.line[0] == before.line[0] ? confidence.stable_depths + 1 : 0;
    confidence.value_drop = before.value - now.value;
    confidence.best_move_share =
        static_cast<double>(now.nodes) / static_cast<double>(search_.nodes());
    best_.assign(moves_.begin(), lines_end);

    search_.report_nodes();
    if (!after_depth(confidence) || is_goal_met(depth)) return;
  }
}

// A move that has proved itself at the unfinished depth is better informed than the last result.
void Deepening::keep_partial_depth(int depth) {
  const bool has_earlier_lines = best_.size() > 1 && depth > 1;
  if (has_earlier_lines || moves_.front().depth != depth) return;
  best_.assign(1, moves_.front());
}

bool Deepening::is_goal_met(int depth) const noexcept {
  if (best_.front().value >= goal_.sufficient_value) return true;
  return std::all_of(best_.begin(), best_.end(), [&](const RootMove& move) {
    return is_mate(move.value) && depth >= depth_to_see_mate(mate_value - std::abs(move.value));
  });
}

// Brings the best of the moves from `first` on to that place. An aspiration window around the
// last value makes this cheaper, and is widened until the value falls inside.
void Deepening::search_line(std::size_t first, int depth) {
  const int expected = best_[first].value;
  int margin =
      depth >= 4 && !is_decisive(expected) ? 14 + std::abs(expected) / 24 : 2 * infinite_value;
  int alpha = std::max(expected - margin, -infinite_value);
  int beta = std::min(expected + margin, infinite_value);
  // A move that keeps beating the window is good, and to learn how good takes less depth.
  int plies_spared = 0;
  while (true) {
    const int value = search_moves(first, depth, plies_spared, alpha, beta);
    if (search_.has_stopped() || (value > alpha && value < beta)) return;
    margin = margin > 500 ? 2 * infinite_value : margin + margin / 2 + 2;
    plies_spared = value >= beta && !is_decisive(value) ? std::min(plies_spared + 1, 2) : 0;
    if (value <= alpha) {
      alpha = std::max(value - margin, -infinite_value);
    } else {
      beta = std::min(value + margin, infinite_value);
    }
  }
}

int Deepening::search_moves(std::size_t first, int depth, int plies_spared, int alpha, int beta) {
  int best_value = -infinite_value;
  const auto front = moves_.begin() + static_cast<std::ptrdiff_t>(first);
  for (auto move = front; move != moves_.end() && move->rank == front->rank && alpha < beta;
       ++move) {
    if (on_root_move_)
      on_root_move_(move->line[0], static_cast<int>(move - moves_.begin()) + 1, depth);
    const std::uint64_t nodes_before = search_.nodes();
    const int found = search_.search_root_move(move->line[0], static_cast<int>(move - front),
                                               depth - plies_spared, shifted(alpha, -move->bias),
                                               shifted(beta, -move->bias));
    move->nodes += search_.nodes() - nodes_before;
    if (search_.has_stopped()) break;

    const int value = shifted(found, move->bias);
    best_value = std::max(best_value, value);
    if (value <= alpha) continue;
    alpha = move->value = value;
    move->depth = depth;
    // A value above the window comes with no line, so the last one stands.
    if (value < beta) {
      move->line.resize(1);
      move->line.insert(move->line.end(), search_.line().begin(), search_.line().end());
    }
    std::rotate(front, move, move + 1);
  }
  return best_value;
}

}  // namespace luft::detail
