#include <cmath>
#include <luft/engine/opponent.hpp>

#include "engine/handicap.hpp"
#include "engine/human/model.hpp"
#include "engine/search_request.hpp"
#include "engine/searcher.hpp"

namespace luft {

using namespace detail;

namespace {

Error no_move() { return {ErrorCode::game_over, "The game is over: there is no legal move."}; }

Result<Analysis> think(const Position& start, std::span<const Move> played, SearchOptions search,
                       const ThinkingOptions& options) {
  search.clock = options.clock;
  search.stop = options.stop;
  if (const auto position = check_request(start, played, search); !position)
    return position.error();
  const SearchPlan plan = plan_search(start, played, search);
  if (plan.moves.empty()) return no_move();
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

// How hard a choice is, as the entropy of people's moves.
double doubt_among(const std::vector<HumanMove>& moves) noexcept {
  double entropy = 0;
  for (const HumanMove& move : moves)
    entropy -= move.probability() * std::log(std::max(move.probability(), 1e-9));
  return entropy;
}

}  // namespace

Result<Opponent> Opponent::create(int level, std::uint64_t seed) {
  const Result<int> rating = rating_of_level(level);
  if (!rating) return rating.error();
  return Opponent{*rating, seed};
}

Result<Opponent> Opponent::with_rating(int rating, std::uint64_t seed) {
  if (const auto check = require_range("The rating", rating, min_rating, max_rating); !check) {
    return check.error();
  }
  return Opponent{rating, seed};
}

Result<Move> Opponent::choose_move(const Position& start, std::span<const Move> played,
                                   const ThinkingOptions& options) const {
  const auto analysis = think(start, played, {.seed = seed_, .rating = rating_}, options);
  if (!analysis) return analysis.error();
  return *analysis->best_move();
}

Result<bool> Opponent::accepts_draw(Color side, const Position& start, std::span<const Move> played,
                                    const ThinkingOptions& options) const {
  // Without noise: an answer that changed with the dice could be had by asking again.
  const std::uint64_t nodes = std::uint64_t{1000} * level() * level();
  const auto analysis = think(start, played, {.nodes = nodes}, options);
  if (!analysis) return analysis.error();

  Position position = start;
  for (const Move move : played) position.play_unchecked(move);
  const Score score = position.turn() == side ? analysis->score() : -analysis->score();
  const std::optional<int> lead = score.centipawns();
  if (!lead) return score < Score{};
  return *lead <= (has_run_its_course(position) ? 25 : -150);
}

Result<bool> Opponent::resigns(const Position& start, std::span<const Move> played,
                               const ThinkingOptions& options) const {
  // Between beginners, even a queen is often given back.
  const int hopeless = std::max(700, 2000 - rating_ * 2 / 3);
  const auto is_lost = [&](std::span<const Move> moves) -> Result<bool> {
    const auto analysis = think(start, moves, {.nodes = 3000}, options);
    if (!analysis) return analysis.error();
    // A mate that is near is the opponent's to give.
    const std::optional<int> lead = analysis->score().centipawns();
    return lead && *lead <= -hopeless;
  };
  Result<bool> now = is_lost(played);
  if (!now || !*now) return now;
  return played.size() >= 2 ? is_lost(played.first(played.size() - 2)) : false;
}

Result<std::chrono::milliseconds> Opponent::thinking_time(const SearchClock& clock,
                                                          const Position& start,
                                                          std::span<const Move> played) const {
  using Seconds = std::chrono::duration<double>;
  const Result<Position> position = check_request(start, played, {});
  if (!position) return position.error();
  if (position->count_legal_moves() == 0) return no_move();
  const Seconds left = std::max<Seconds>(clock.time_left - clock.overhead, Seconds{0});
  // Even asking how hard the move is takes time.
  if (left < Seconds{1}) return std::chrono::milliseconds{};
  const std::vector<HumanMove> moves = predict_moves(rating_, start, played);
  const Seconds gain = std::max(Seconds{clock.increment}, Seconds{0});
  const Seconds share = left / std::clamp(clock.moves_to_go.value_or(40), 1, 40) + gain * 0.7;
  const double opening = std::min((position->fullmove_number() + 1) / 12.0, 1.0);
  const double whim = 0.4 * std::pow(5, chance_for(seed_, *position, Move{}));
  const Seconds wish = share * opening * (0.2 + 0.6 * doubt_among(moves)) * whim;
  return std::chrono::duration_cast<std::chrono::milliseconds>(std::min(wish, left / 8));
}

}  // namespace luft
