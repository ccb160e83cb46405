#include "engine/root_tablebase.hpp"

#include <algorithm>

#include "core/draw_rules.hpp"
#include "core/key.hpp"

namespace luft::detail {
namespace {

// Ranks of different outcomes lie further apart than any distance.
constexpr int outcome_step = 10'000;

int rank_of(Wdl outcome) noexcept { return static_cast<int>(outcome) * outcome_step; }

Position played_on(Position position, Move move) noexcept {
  position.play_unchecked(move);
  return position;
}

bool has_repeated(const SearchPlan& plan) {
  std::vector<std::uint64_t> keys = plan.earlier_keys;
  keys.push_back(position_key(Access::state(plan.root)));
  std::sort(keys.begin(), keys.end());
  return std::adjacent_find(keys.begin(), keys.end()) != keys.end();
}

// Tables know nothing of the game so far.
bool draws_by_repetition(const SearchPlan& plan, const Position& next) {
  const auto& keys = plan.earlier_keys;
  const auto before = std::count(keys.begin(), keys.end(), position_key(Access::state(next)));
  return static_cast<std::size_t>(before) + 1 >= occurrences_to_claim;
}

// While no draw is in sight, all moves with one outcome rank alike, and the search chooses a
// natural one. After that the distance decides.
int rank_with_distance(const TablebaseMove& move, int clock, bool is_going_in_circles) noexcept {
  const int plies = std::abs(move.dtz());
  const bool is_win = move.wdl_with_clock() == Wdl::win;
  const bool has_time = is_win ? !is_going_in_circles && clock + plies < quiet_plies_to_claim
                               : clock + 2 * plies < quiet_plies_to_claim;
  const bool is_settled = move.wdl_with_clock() == Wdl::blessed_loss || move.is_checkmate() ||
                          (has_time && move.wdl_with_clock() != Wdl::cursed_win);
  return rank_of(move.wdl_with_clock()) - (is_settled ? 0 : move.dtz());
}

bool rank_by_distances(const Tablebase& tablebase, const SearchPlan& plan,
                       std::vector<RootMove>& moves) {
  const std::optional<TablebaseEntry> entry = tablebase.probe(plan.root);
  if (!entry) return false;
  const bool is_going_in_circles = has_repeated(plan);
  const std::vector<TablebaseMove> table_moves = entry->moves();
  for (RootMove& move : moves) {
    const auto known = std::find_if(table_moves.begin(), table_moves.end(),
                                    [&](const auto& each) { return each.move() == move.line[0]; });
    if (known == table_moves.end()) return false;
    move.rank = rank_with_distance(*known, plan.root.halfmove_clock(), is_going_in_circles);
    move.known_value = tablebase_value(known->wdl_with_clock(), 1);
  }
  return true;
}

bool rank_by_results(const Tablebase& tablebase, const SearchPlan& plan,
                     std::vector<RootMove>& moves) {
  for (RootMove& move : moves) {
    const Position next = played_on(plan.root, move.line[0]);
    const std::optional<Wdl> reply = tablebase.wdl(next);
    if (!reply) return false;
    const auto outcome = static_cast<Wdl>(-static_cast<int>(*reply));
    const int value = tablebase_value(outcome, 1);
    move.rank = rank_of(outcome);
    // Once the clock runs, only a distance could tell whether a win comes in time.
    move.known_value = value == 0 || next.halfmove_clock() == 0 ? value : no_value;
  }
  return true;
}

}  // namespace

RootKnowledge rank_root_moves(const Tablebase& tablebase, SearchPlan& plan) {
  if (static_cast<int>(plan.root.pieces().size()) > tablebase.max_pieces()) {
    return RootKnowledge::nothing;
  }
  std::vector<RootMove> moves = plan.moves;
  const bool has_distances = rank_by_distances(tablebase, plan, moves);
  if (!has_distances && !rank_by_results(tablebase, plan, moves)) return RootKnowledge::nothing;
  for (RootMove& move : moves) {
    if (draws_by_repetition(plan, played_on(plan.root, move.line[0]))) {
      move.rank = move.known_value = 0;
    }
  }
  std::stable_sort(moves.begin(), moves.end(),
                   [](const RootMove& a, const RootMove& b) { return a.rank > b.rank; });
  plan.moves = std::move(moves);
  return has_distances ? RootKnowledge::distances : RootKnowledge::results;
}

}  // namespace luft::detail
