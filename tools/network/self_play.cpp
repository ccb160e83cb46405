#include "network/self_play.hpp"

#include <algorithm>
#include <random>

#include "engine/search_plan.hpp"

namespace luft::tools {
namespace {

using namespace detail;
using Random = std::mt19937_64;

Position after_random_moves(Position position, std::uint64_t plies, Random& random) {
  for (; plies > 0; --plies) {
    const MoveList moves = position.legal_moves();
    if (moves.empty()) break;
    position.play_unchecked(moves[random() % moves.size()]);
  }
  return position;
}

// People's positions are the ones that matter. Random moves add the lopsided ones that a search
// meets, and keep two games from one position apart.
Position choose_start(std::span<const Position> starts, Random& random) {
  const std::uint64_t kind = random() % 10;
  if (kind < 7 && !starts.empty()) {
    const Position& start = starts[random() % starts.size()];
    return after_random_moves(start, 1 + random() % 2, random);
  }
  const Position start =
      kind == 9 ? *Position::chess960(static_cast<int>(random() % 960)) : Position{};
  return after_random_moves(start, 5 + random() % 5, random);
}

// Ends games whose result is no longer in doubt, to spend the time on others.
class Adjudicator {
 public:
  std::optional<int> white_half_points(int white_score, const Position& position) {
    decided_plies_ = std::abs(white_score) >= 1200 ? decided_plies_ + 1 : 0;
    level_plies_ = std::abs(white_score) <= 8 ? level_plies_ + 1 : 0;
    if (decided_plies_ >= 4) return white_score > 0 ? 2 : 0;
    const bool is_stale = level_plies_ >= 10 && position.fullmove_number() >= 35;
    if (is_stale || position.halfmove_clock() >= 50 || position.is_insufficient_material()) {
      return 1;
    }
    return std::nullopt;
  }

 private:
  int decided_plies_ = 0;
  int level_plies_ = 0;
};

// The engine's search without its reports, which would take a good part of so short a time.
class QuickSearch {
 public:
  explicit QuickSearch(std::uint64_t nodes) : nodes_(nodes) {}

  // The game must not be over. A finished depth gives a better score than the same nodes cut off
  // anywhere.
  ScoredMove best_move(const Position& start, std::span<const Move> played) {
    const SearchOptions options{.nodes = 8 * nodes_};
    SearchPlan plan = plan_search(start, played, options);
    SearchControl control{options, plan.node_limit};
    table_.start_search();
    tree_->start(plan.root, plan.earlier_keys, control);
    Deepening deepening{*tree_, std::move(plan.moves), plan.goal};
    deepening.run([&](const Confidence&) { return tree_->nodes() < nodes_; });
    const RootMove& best = deepening.best().front();
    const int score =
        is_decisive(best.value) ? (best.value > 0 ? mate_score : -mate_score) : best.value;
    return {best.line.front(), static_cast<std::int16_t>(score)};
  }

 private:
  std::uint64_t nodes_;
  TranspositionTable table_{128};  // small enough to stay in the processor's cache
  std::unique_ptr<TreeSearch> tree_ = std::make_unique<TreeSearch>(table_);
};

// Nothing if the game is decided before it starts.
std::optional<ScoredGame> play_game(QuickSearch& search, const Position& start) {
  constexpr int widest_opening_lead = 600;
  ScoredGame game{.start = start};
  Position position = start;
  std::vector<Move> played;
  Adjudicator adjudicator;
  while (position.count_legal_moves() != 0) {
    const auto [move, score] = search.best_move(start, played);
    if (played.empty() && std::abs(score) > widest_opening_lead) return std::nullopt;
    const int white_score = position.turn() == Color::white ? score : -score;
    game.moves.push_back({move, score});
    played.push_back(move);
    position.play_unchecked(move);
    if (const auto result = adjudicator.white_half_points(white_score, position)) {
      game.white_half_points = *result;
      return game;
    }
  }
  if (played.empty()) return std::nullopt;
  if (position.is_check()) game.white_half_points = position.turn() == Color::white ? 0 : 2;
  return game;
}

}  // namespace

std::vector<ScoredGame> play_games(const SelfPlay& settings, int count, std::uint64_t seed) {
  Random random{seed};
  QuickSearch search{settings.nodes};
  std::vector<ScoredGame> games;
  while (std::ssize(games) < count) {
    if (auto game = play_game(search, choose_start(settings.starts, random))) {
      games.push_back(*std::move(game));
    }
  }
  return games;
}

}  // namespace luft::tools
