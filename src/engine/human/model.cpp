#include "engine/human/model.hpp"

#include "engine/human/calculation.hpp"
#include "engine/search_request.hpp"

namespace luft {
namespace detail {
namespace {

constexpr std::array<std::int8_t, intuition_size> intuition_weights{
#include "engine/human/intuition_weights.inc"
};

constexpr std::array<std::int16_t, calculation_size> calculation_weights{
#include "engine/human/calculation_weights.inc"
};

}  // namespace

std::span<const std::int8_t> built_in_intuition() noexcept { return intuition_weights; }

std::vector<HumanMove> predict_moves(int rating, const Position& start,
                                     std::span<const Move> played) {
  const SearchPlan plan = plan_search(start, played, {});
  if (plan.moves.empty()) return {};
  if (plan.moves.size() == 1) return {{plan.moves.front().line.front(), 1}};

  const std::vector<Position> positions = positions_of(start, played);
  const Glance glance = Glancer{}.glance(plan.root);
  std::vector<double> logits =
      first_sight(intuition_weights.data(), {positions, played}, glance, rating);
  // White's first move is a habit. The search's liking for one or another is a matter of chance.
  if (plan.root != Position{}) {
    const std::vector<Inputs> findings = calculate(plan, glance, logits);
    for (std::size_t index = 0; index < logits.size(); ++index) {
      logits[index] =
          considered_logit(calculation_weights.data(), rating, logits[index], findings[index]);
    }
  }

  std::vector<HumanMove> moves;
  for (const double probability : softmax(logits))
    moves.emplace_back(glance.moves[moves.size()].move, probability);
  std::stable_sort(moves.begin(), moves.end(), [](const HumanMove& a, const HumanMove& b) {
    return a.probability() > b.probability();
  });
  return moves;
}

}  // namespace detail

Result<std::vector<HumanMove>> human_moves(int rating, const Position& start,
                                           std::span<const Move> played) {
  if (const auto check = detail::require_range("The rating", rating, min_rating, max_human_rating);
      !check) {
    return check.error();
  }
  if (const auto position = detail::check_request(start, played, {}); !position)
    return position.error();
  return detail::predict_moves(rating, start, played);
}

}  // namespace luft
