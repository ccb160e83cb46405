#include "engine/human/calculation.hpp"

namespace luft::detail {
namespace {

constexpr int shallow_depth = 2;
constexpr int deep_depth = 5;
constexpr std::uint64_t nodes_for_best_move = 2500;
// Few positions need a quarter of this. It bounds the time that the others take.
constexpr std::uint64_t most_nodes = 25'000;
constexpr double least_appeal = 0.02;

// In thousandths of the point. People turn a lead into a win less surely than an engine does.
int human_chances(int value) noexcept {
  constexpr double lead_spread = 300;
  return static_cast<int>(1000 / (1 + std::exp(-value / lead_spread)));
}

int without_mates(int value) noexcept { return std::clamp(value, -3000, 3000); }

// Once the nodes have run out, it is `expected`.
int value_of(TreeSearch& tree, Move move, int depth, int expected) {
  constexpr int margin = 60;
  const int centre = without_mates(expected);
  int value = tree.search_root_move(move, 0, depth, centre - margin, centre + margin);
  if (std::abs(value - centre) >= margin) {
    value = tree.search_root_move(move, 0, depth, -infinite_value, infinite_value);
  }
  return tree.has_stopped() ? expected : value;
}

// A value for each of the glance's moves.
struct Findings {
  std::vector<int> shallow;
  std::vector<int> deep;
  Move best;
};

Findings look_ahead(const SearchPlan& plan, const Glance& glance,
                    const std::vector<double>& appeals) {
  const SearchOptions no_limits;
  SearchControl control{no_limits, most_nodes};
  TranspositionTable table{256};
  const auto tree = std::make_unique<TreeSearch>(table);
  tree->start(plan.root, plan.earlier_keys, control);
  std::vector<int> shallow;
  shallow.reserve(glance.moves.size());
  for (const MoveGlance& seen : glance.moves) {
    shallow.push_back(value_of(*tree, seen.move, shallow_depth, seen.settled));
  }

  const std::uint64_t enough = tree->nodes() + nodes_for_best_move;
  Deepening deepening{*tree, plan.moves, {}};
  deepening.run([&](const Confidence&) { return tree->nodes() < enough; });
  const RootMove& best = deepening.best().front();

  std::vector<int> deep;
  for (std::size_t index = 0; index < shallow.size(); ++index) {
    const Move move = glance.moves[index].move;
    if (move == best.line.front()) {
      deep.push_back(best.value);
    } else if (appeals[index] >= least_appeal) {
      deep.push_back(value_of(*tree, move, deep_depth, shallow[index]));
    } else {
      deep.push_back(std::min(shallow[index], best.value));
    }
  }
  return {std::move(shallow), std::move(deep), best.line.front()};
}

}  // namespace

std::vector<Inputs> calculate(const SearchPlan& plan, const Glance& glance,
                              const std::vector<double>& first_sight) {
  namespace input = calculation_input;
  const auto [shallow, deep, best] = look_ahead(plan, glance, softmax(first_sight));
  const int highest_shallow = without_mates(*std::max_element(shallow.begin(), shallow.end()));
  const int highest = without_mates(*std::max_element(deep.begin(), deep.end()));
  std::vector<Inputs> inputs(deep.size());
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    const int value = without_mates(deep[index]);
    inputs[index] = {
        input::shallow_loss(loss_steps(highest_shallow - without_mates(shallow[index]))),
        input::deep_loss(loss_steps(highest - value)),
        input::chances_lost(loss_steps(human_chances(highest) - human_chances(value))),
        input::is_best(glance.moves[index].move == best)};
    if (deep[index] >= mate_in(max_ply))
      inputs[index].push_back(input::mate((mate_value - deep[index]) / 2));
  }
  return inputs;
}

}  // namespace luft::detail
