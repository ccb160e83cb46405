#include <array>
#include <luft/coach/evaluation.hpp>
#include <luft/engine/chances.hpp>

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
  return (chances.win() + chances.draw() / 2.0) / 1000;
}

int material_lead(const Position& position, Color color) noexcept {
  constexpr std::array values{1, 3, 3, 5, 9};
  int lead = 0;
  for (std::size_t index = 0; index < values.size(); ++index) {
    const auto count = [&](Color side) {
      return static_cast<int>(position.pieces(side, static_cast<PieceType>(index)).size());
    };
    lead += values[index] * (count(color) - count(opposite(color)));
  }
  return lead;
}

}  // namespace luft
