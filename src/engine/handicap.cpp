#include "engine/handicap.hpp"

#include <bit>
#include <cmath>

#include "core/key.hpp"
#include "engine/human/model.hpp"

namespace luft::detail {
namespace {

struct Handicap {
  int rating;
  // The model's probabilities are raised to this power. Above 1, it plays the usual move more
  // often.
  double sharpness;
  // The share of its moves on which the search has a say.
  double vigilance;
  // The centipawns that it then gives up to play a move that is e times as human.
  double habit;
  double nodes;
};

// docs/players/opponent.md says how these were measured. Between two rows, the habit and the nodes
// change by equal factors.
constexpr std::array<Handicap, 8> handicaps{{
    {min_rating, 1.05, 0.08, 600, 1000},
    {1500, 1.15, 0.15, 400, 1000},
    {2000, 1.2, 0.4, 160, 1500},
    {max_human_rating, 1.3, 0.85, 55, 3000},
    {2700, 1.3, 1, 18, 9000},
    {3000, 1.3, 1, 9, 25'000},
    {3400, 1.2, 1, 3.5, 75'000},
    {max_rating, 1, 1, 0.3, 400'000},
}};

Handicap handicap_at(int rating) noexcept {
  const auto* const high = std::find_if(handicaps.begin() + 1, handicaps.end(),
                                        [&](const Handicap& row) { return row.rating >= rating; });
  const auto* const low = high - 1;
  const double share = static_cast<double>(rating - low->rating) / (high->rating - low->rating);
  const auto between = [&](double Handicap::*number) {
    return low->*number * std::pow(high->*number / low->*number, share);
  };
  return {rating, std::lerp(low->sharpness, high->sharpness, share),
          std::lerp(low->vigilance, high->vigilance, share), between(&Handicap::habit),
          between(&Handicap::nodes)};
}

// Plies with no capture or pawn move, after which a player stops drifting and looks for a plan.
// Against a bare king, those who know the technique need none.
int patience(int rating, const Position& position) noexcept {
  const bool has_only_to_mate = !has_several(position.pieces(opposite(position.turn())).bits());
  return std::max((1500 - rating) / 25, 0) + (has_only_to_mate ? 0 : 24);
}

Handicap handicap_for(int rating, const Position& position) noexcept {
  Handicap handicap = handicap_at(rating);
  // Even the top level varies its first moves.
  if (position.fullmove_number() <= 5) handicap.habit = std::max(handicap.habit, 12.0);
  if (position.halfmove_clock() >= patience(rating, position)) {
    handicap.vigilance = 1;
    handicap.habit = std::min(handicap.habit, 4.0);
    handicap.nodes = std::max(handicap.nodes, 10.0 * rating);
  }
  return handicap;
}

}  // namespace

std::optional<int> rating_in(const SearchOptions& options) {
  return options.rating || !options.level ? options.rating : *rating_of_level(*options.level);
}

double chance_for(std::uint64_t seed, const Position& position, Move move) noexcept {
  constexpr std::uint64_t salt = 0xc83b'6e15'a94d'72f1;
  const State& state = Access::state(position);
  const std::uint64_t bits = mix_bits(mix_bits(mix_bits(seed, salt) + position_key(state), salt) +
                                          std::bit_cast<std::uint16_t>(move) +
                                          (std::uint64_t{state.fullmove_number} << 16),
                                      salt);
  return (static_cast<double>(bits >> 12) + 0.5) * 0x1p-52;
}

void apply_handicap(int rating, std::uint64_t seed, const Position& start,
                    std::span<const Move> played, SearchPlan& plan) {
  if (plan.moves.empty()) return;
  const Handicap handicap = handicap_for(rating, plan.root);
  plan.node_limit = std::min<std::uint64_t>(plan.node_limit, std::llround(handicap.nodes));

  // With Gumbel noise on each logarithm, a move comes first exactly as often as it is likely.
  std::vector<std::pair<double, RootMove>> by_liking;
  for (const HumanMove& predicted : predict_moves(rating, start, played)) {
    const Move move = predicted.move();
    const auto wanted =
        std::find_if(plan.moves.begin(), plan.moves.end(),
                     [&](const RootMove& root) { return root.line.front() == move; });
    if (wanted == plan.moves.end()) continue;
    const double noise = -std::log(-std::log(chance_for(seed, plan.root, move)));
    by_liking.emplace_back(
        handicap.sharpness * std::log(std::max(predicted.probability(), 1e-9)) + noise, *wanted);
  }
  std::stable_sort(by_liking.begin(), by_liking.end(),
                   [](const auto& a, const auto& b) { return a.first > b.first; });

  // Otherwise the search only finds a score to report.
  const bool is_vigilant = chance_for(~seed, plan.root, Move{}) < handicap.vigilance;
  plan.moves.clear();
  for (auto& [liking, move] : by_liking) {
    if (!is_vigilant) {
      move.rank = -static_cast<int>(plan.moves.size());
    } else {
      move.bias =
          static_cast<int>(std::lround(handicap.habit * (liking - by_liking.front().first)));
    }
    plan.moves.push_back(std::move(move));
  }
}

}  // namespace luft::detail
