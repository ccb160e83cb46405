#include "engine/search_control.hpp"

#include <algorithm>

namespace luft::detail {
namespace {

using std::chrono::microseconds;
using std::chrono::milliseconds;

// Well under a millisecond's work, so that a request to stop is seen at once.
constexpr std::uint64_t nodes_between_checks = 512;

// The upper bound keeps the arithmetic from overflowing.
microseconds sane(milliseconds time) noexcept {
  return std::clamp<milliseconds>(time, milliseconds{0}, std::chrono::hours{24 * 365});
}

}  // namespace

TimeBudget budget_for(const SearchClock& clock) noexcept {
  const microseconds reserve = sane(clock.overhead);
  const microseconds left = std::max(sane(clock.time_left) - reserve, microseconds{0});
  const microseconds income = sane(clock.increment) - reserve;
  const int moves = std::clamp(clock.moves_to_go.value_or(24), 1, 24);
  // A long game with no increment must still have something left for every move.
  const microseconds share = std::max(left / moves + income * 2 / 3, left / (4 * moves));
  const microseconds most = std::min(share * 4, left * (moves == 1 ? 8 : 5) / 10);
  return {std::min(share * 3 / 4, most), most};
}

double time_factor(const Confidence& confidence) noexcept {
  const double stability = 1.35 - 0.07 * std::min(confidence.stable_depths, 7);
  const double worry = 1 + 0.01 * std::clamp(confidence.value_drop, -10, 50);
  return stability * worry * (2.0 - 1.4 * confidence.best_move_share);
}

SearchControl::SearchControl(const SearchOptions& options, std::uint64_t node_limit)
    : options_(options), node_limit_(node_limit) {
  if (options.clock) budget_ = budget_for(*options.clock);
}

microseconds SearchControl::elapsed() const noexcept {
  return std::chrono::duration_cast<microseconds>(std::chrono::steady_clock::now() - started_);
}

bool SearchControl::is_pondering() const noexcept {
  return options_.ponder_hit.stop_possible() && !options_.ponder_hit.stop_requested();
}

bool SearchControl::is_out_of_time() const noexcept {
  if ((!options_.time && !budget_) || is_pondering()) return false;
  const microseconds spent = elapsed();
  return (options_.time && spent >= sane(*options_.time)) || (budget_ && spent >= budget_->most);
}

std::uint64_t SearchControl::add_nodes(std::uint64_t nodes) noexcept {
  const std::uint64_t total = nodes_ += nodes;
  if (total >= node_limit_ || options_.stop.stop_requested() || is_out_of_time()) halt();
  if (halted_.load(std::memory_order_relaxed)) return 0;
  return std::min(nodes_between_checks, node_limit_ - total);
}

bool SearchControl::has_time_for_more(const Confidence& confidence, bool is_forced) const noexcept {
  if (!budget_ || is_pondering()) return true;
  return !is_forced && elapsed() < budget_->usual * time_factor(confidence);
}

}  // namespace luft::detail
