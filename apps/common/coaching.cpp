#include "common/coaching.hpp"

#include <fmt/format.h>

#include <luft/core/keys.hpp>

namespace luft::app {

std::vector<Move> moves_with(const Game& game, Move next) {
  std::vector<Move> moves = game.moves();
  moves.push_back(next);
  return moves;
}

Result<Explanation> hint_for(const Game& game, const Computer& computer) {
  if (game.is_game_over()) return Error{ErrorCode::game_over, "The game is over."};
  const Result<Analysis> analysis =
      computer.make_analyser()->search(game.start_position(), game.moves(), {.nodes = 300'000});
  if (!analysis) return analysis.error();
  return explain_move(game.start_position(), game.moves(), analysis->lines().front());
}

Result<std::optional<Explanation>> threat_in(const Game& game, const Computer& computer) {
  if (game.is_game_over()) return std::optional<Explanation>{};
  return explain_threat(game.position(), *computer.make_analyser(),
                        {.nodes = ReviewOptions{}.nodes});
}

Result<ReviewedMove> judge_last_move(const Position& start, std::span<const Move> played,
                                     const Computer& computer) {
  const Result<Review> review =
      Review::of(start, played, *computer.make_analyser(), {.skipped_plies = played.size() - 1});
  if (!review) return review.error();
  return review->moves().front();
}

Result<Explanation> explain_verdict(const Game& before, Move move, Move better,
                                    const Computer& computer) {
  const std::uint64_t nodes = 2 * ReviewOptions{}.nodes;
  const std::unique_ptr<Analyser> analyser = computer.make_analyser();
  const Result<Analysis> reply =
      analyser->search(before.start_position(), moves_with(before, move), {.nodes = nodes});
  if (!reply) return reply.error();
  const Result<Analysis> best = analyser->search(before.start_position(), before.moves(),
                                                 {.nodes = nodes, .moves = {better}});
  if (!best) return best.error();
  return explain_mistake(
      before.position(), move, best->lines().front(),
      reply->lines().empty() ? Line{{}, reply->score()} : reply->lines().front());
}

std::string id_of_puzzle(const Position& to_solve) {
  return fmt::format("p{:016x}", polyglot_key(to_solve));
}

std::string players_in(const PgnGame& record) {
  return fmt::format("{} - {}", record.tag("White").value_or("?"),
                     record.tag("Black").value_or("?"));
}

}  // namespace luft::app
