/// An engine scores for the side to move. People and PGN score for White. `turn` is who is to move.
#pragma once

#include <luft/engine/analysis.hpp>
#include <luft/pgn/comment.hpp>

namespace luft {

/// The score of the side to move, as White sees it.
[[nodiscard]] constexpr Score for_white(Score score, Color turn) noexcept {
  return turn == Color::white ? score : -score;
}

/// Turns a score for the side to move into a PGN `%eval`, which is for White.
[[nodiscard]] PgnEvaluation to_pgn_evaluation(Score score, Color turn) noexcept;
/// Turns a PGN `%eval` into a score for the side to move. A mate in 0 means that this side is
/// mated.
[[nodiscard]] Score to_score(const PgnEvaluation& evaluation, Color turn) noexcept;

/// The share of the point that a side with this score can expect, by its `Chances`: 0.5 if it is
/// level, 1 if it mates and 0 if it is mated.
[[nodiscard]] double expected_score(Score score) noexcept;

/// How many pawns `color` is ahead, by the values that beginners learn: 1, 3, 3, 5 and 9.
[[nodiscard]] int material_lead(const Position& position, Color color) noexcept;

}  // namespace luft
