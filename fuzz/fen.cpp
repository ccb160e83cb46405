#include <luft/notation/fen.hpp>

#include "require.hpp"

using namespace luft;
using namespace luft::fuzz;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Result<Position> position = parse_fen(as_text(data, size), {.chess960 = size % 2 == 0});
  if (!position) {
    require_readable(position.error());
    return 0;
  }

  Warnings warnings;
  const Result<Position> again =
      parse_fen(to_fen(*position), {.chess960 = position->is_chess960(), .warnings = &warnings});
  require(again && *again == *position && warnings.empty(), "a written FEN reads back cleanly");

  // Positions that no game reaches are the hardest test of the generator.
  const MoveList moves = position->legal_moves();
  require(moves.size() == position->count_legal_moves(), "counting agrees with listing");
  for (const Move move : moves) {
    Position next = *position;
    require(next.play(move).has_value(), "a generated move is legal");
    require(next.attackers(next.king(position->turn()), next.turn()).empty(), "the king is safe");
  }
  return 0;
}
