#include <luft/variant/opponent.hpp>

#include "variant/refusals.hpp"
#include "variant/search.hpp"

namespace luft::variants {
namespace {

using detail::SearchBudget;

constexpr std::array<SearchBudget, 10> level_budgets{{
    {1, 10'000, 300},
    {2, 15'000, 150},
    {2, 20'000, 60},
    {3, 40'000, 30},
    {4, 80'000, 15},
    {5, 150'000, 10},
    {6, 300'000, 6},
    {8, 600'000, 4},
    {16, 1'200'000, 3},
    {32, 2'500'000, 2},
}};

SearchBudget budget_for(int level, const Game& game) {
  constexpr int moves_to_allow_for = 30;
  SearchBudget budget = level_budgets[level - 1];
  if (const std::optional<Clock>& clock = game.clock()) {
    const std::chrono::milliseconds left = clock->time_left(clock->turn());
    const auto increment = std::min(clock->stage(clock->turn()).increment(), left);
    budget.time = left / moves_to_allow_for + (increment + clock->delay_left()) / 2;
  }
  return budget;
}

}  // namespace

Result<Opponent> Opponent::create(int level, std::uint64_t seed) {
  if (level >= 1 && level <= static_cast<int>(level_budgets.size())) return Opponent{level, seed};
  return Error{ErrorCode::invalid_argument,
               detail::concat("The level is ", level, ", and must be from 1 to 10.")};
}

Result<Move> Opponent::choose_move(const Game& game, const ThinkingOptions& options) const {
  if (game.is_game_over()) return detail::refuse_after(*game.outcome());
  if (const std::vector<Move> moves = game.legal_moves(); moves.size() == 1) return moves.front();
  return detail::Search{game, budget_for(level_, game), options.stop}.best_move(seed_).move;
}

Result<bool> Opponent::accepts_draw(Color side, const Game& game,
                                    const ThinkingOptions& options) const {
  constexpr int clearly_worse = -150;
  if (game.is_game_over()) return detail::refuse_after(*game.outcome());
  SearchBudget budget = budget_for(level_, game);
  budget.noise = 0;
  const int score = detail::Search{game, budget, options.stop}.best_move(seed_).score;
  return (side == game.position().turn() ? score : -score) <= clearly_worse;
}

}  // namespace luft::variants
