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
// grows with the plies since the last capture or pawn move, so both lengths have the same pattern.
void game_move_and_undo_at_ply(benchmark::State& state) {
  constexpr int window = 50;
  Game game = test::long_game(static_cast<std::size_t>(state.range(0)), window - 1);
  const std::vector<PlayedMove> last(game.move_history().end() - window, game.move_history().end());
  while (state.KeepRunningBatch(window)) {
    for (int ply = 0; ply < window; ++ply) game.undo().value();
    for (const PlayedMove& played : last) game.make_move(played.move()).value();
  }
}
BENCHMARK(game_move_and_undo_at_ply)->Arg(50)->Arg(5000);

}  // namespace
}  // namespace luft::bench
