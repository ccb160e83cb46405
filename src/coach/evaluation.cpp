#include <array>
#include <luft/coach/evaluation.hpp>
#include <luft/engine/chances.hpp>

#include "coach/safety.hpp"

namespace luft {

PgnEvaluation to_pgn_evaluation(Score score, Color turn) noexcept {
  const Score seen = for_white(score, turn);
  if (const std::optional<int> moves = seen.mate()) return PgnEvaluation::from_mate(*moves);
  return PgnEvaluation::from_centipawns(seen.centipawns().value_or(0));
}

Score to_score(const PgnEvaluation& evaluation, Color turn) noexcept {
  // The sign goes first: a mate in N for one side is a ply shorter than being mated in N.
  const int sign = turn == Color::white ? 1 : -1;
  if (const std::optional<int> moves = evaluation.mate()) return Score::from_mate(sign * *moves);
  return Score::from_centipawns(sign * evaluation.centipawns().value_or(0));
}

double expected_score(Score score) noexcept {
  const Chances chances{score};
  return (chances.win_permille() + chances.draw_permille() / 2.0) / 1000;
}

int material_lead(const Position& position, Color color) noexcept {
  int lead = 0;
  for (const Square square : position.pieces() - position.pieces(PieceType::king)) {
    const ColoredPiece piece = *position.piece_at(square);
    lead += detail::worth(piece.type()) * (piece.color() == color ? 1 : -1);
  }
  return lead;
}

}  // namespace luft
