#include <luft/engine/opponent.hpp>

#include "engine/search_request.hpp"
#include "engine/searcher.hpp"

namespace luft {

using namespace detail;

namespace {

Result<Analysis> think(const Position& start, std::span<const Move> played, SearchOptions search,
                       const ThinkingOptions& options) {
  search.clock = options.clock;
  search.stop = options.stop;
  if (const auto position = check_request(start, played, search); !position)
    return position.error();
  const SearchPlan plan = plan_search(start, played, search);
  if (plan.moves.empty()) {
    return Error{ErrorCode::game_over, "The game is over: there is no legal move."};
  }
  return search_afresh(plan, search);
}

// A minor piece counts one, a rook two and a queen four, so a game starts with 24.
int game_phase(const State& state) noexcept {
  return count(state.knights | state.diagonal) + 2 * count(state.orthogonal) +
         count(state.diagonal & state.orthogonal);
}

bool has_run_its_course(const Position& position) noexcept {
  return position.fullmove_number() >= 40 || position.halfmove_clock() >= 30 ||
         game_phase(Access::state(position)) <= 6;
}

}  // namespace

Result<Opponent> Opponent::create(int level, std::uint64_t seed) {
  if (const auto check = require_range("The level", level, min_level, max_level); !check) {
    return check.error();
  }
  return Opponent{level, seed};
}

Result<Move> Opponent::choose_move(const Position& start, std::span<const Move> played,
                                   const ThinkingOptions& options) const {
  const auto analysis = think(start, played, {.level = level_, .seed = seed_}, options);
  if (!analysis) return analysis.error();
  return *analysis->best_move();
}

Result<bool> Opponent::accepts_draw(Color side, const Position& start, std::span<const Move> played,
                                    const ThinkingOptions& options) const {
  // Without noise: an answer that changed with the dice could be had by asking again.
  const std::uint64_t nodes = std::uint64_t{1000} * level_ * level_;
  const auto analysis = think(start, played, {.nodes = nodes}, options);
  if (!analysis) return analysis.error();

  Position position = start;
  for (const Move move : played) position.play_unchecked(move);
  const Score score = position.turn() == side ? analysis->score() : -analysis->score();
  const std::optional<int> lead = score.centipawns();
  if (!lead) return score < Score{};
  return *lead <= (has_run_its_course(position) ? 25 : -150);
}

}  // namespace luft
