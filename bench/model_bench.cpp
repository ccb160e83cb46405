#include <cstdlib>
#include <fstream>
#include <luft/pgn/reader.hpp>

#include "adjudication/plainly_dead.hpp"
#include "samples.hpp"
#include "support/long_game.hpp"

namespace luft::bench {
namespace {

void build_board(benchmark::State& state) {
  each_sample(state, [](const Sample& sample) { return Board{sample.position}; });
}
BENCHMARK(build_board);

void possible_moves_of_each_piece(benchmark::State& state) {
  const Board board{samples()[40].position};
  const std::vector<PieceRef> pieces = board.pieces();
  while (state.KeepRunningBatch(std::ssize(pieces))) {
    for (const PieceRef& piece : pieces) benchmark::DoNotOptimize(piece->possible_moves(board));
  }
}
BENCHMARK(possible_moves_of_each_piece);

// Takes back and plays again the last 50 plies of a game. The work of looking for a repetition
// grows with the plies since the last capture or pawn move, so both games are cut where that is at
// most 50.
void game_move_and_undo_at_ply(benchmark::State& state) {
  constexpr int window = 50;
  Game game = test::long_game(static_cast<std::size_t>(state.range(0)));
  while (game.position().halfmove_clock() > window) game.undo().value();
  const std::vector<PlayedMove> last(game.move_history().end() - window, game.move_history().end());
  while (state.KeepRunningBatch(window)) {
    for (int ply = 0; ply < window; ++ply) game.undo().value();
    for (const PlayedMove& played : last) game.make_move(played.move()).value();
  }
}
BENCHMARK(game_move_and_undo_at_ply)->Arg(50)->Arg(5000);

// Real games from the PGN file that LUFT_BENCH_PGN names, or else random ones.
std::vector<std::vector<Move>> ordinary_games() {
  std::vector<std::vector<Move>> games;
  if (const char* path = std::getenv("LUFT_BENCH_PGN")) {
    std::ifstream file{path, std::ios::binary};
    PgnReader reader{file};
    for (auto game = reader.next(); game && games.size() < 2000; game = reader.next()) {
      if (game->root().position() != Position::initial()) continue;
      games.emplace_back();
      for (const PgnNode* node : game->mainline())
        games.back().push_back(node->move().value_or(Move{}));
    }
    return games;
  }
  for (const Sample& sample : samples()) {
    if (sample.position == Position::initial()) games.emplace_back();
    games.back().push_back(sample.move);
  }
  return games;
}

void game_move(benchmark::State& state) {
  const std::vector<std::vector<Move>> games = ordinary_games();
  std::int64_t plies = 0;
  for (const std::vector<Move>& moves : games) plies += std::ssize(moves);
  if (plies == 0) return state.SkipWithError("There are no games in LUFT_BENCH_PGN.");
  while (state.KeepRunningBatch(plies)) {
    for (const std::vector<Move>& moves : games) {
      Game game;
      for (const Move move : moves) benchmark::DoNotOptimize(game.make_move(move));
    }
  }
}
BENCHMARK(game_move);

// The part of that which looks for a dead position. The game has counted the moves anyway.
void game_move_dead_position_test(benchmark::State& state) {
  std::vector<std::pair<Position, std::size_t>> positions;
  for (const std::vector<Move>& moves : ordinary_games()) {
    Position position;
    for (const Move move : moves) {
      if (position.play(move)) positions.emplace_back(position, position.count_legal_moves());
    }
  }
  if (positions.empty()) return state.SkipWithError("There are no games in LUFT_BENCH_PGN.");
  while (state.KeepRunningBatch(std::ssize(positions))) {
    for (const auto& [position, legal_moves] : positions) {
      benchmark::DoNotOptimize(detail::is_plainly_dead(position, legal_moves));
    }
  }
}
BENCHMARK(game_move_dead_position_test);

}  // namespace
}  // namespace luft::bench
