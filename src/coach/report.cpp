#include <algorithm>
#include <cmath>
#include <luft/coach/evaluation.hpp>
#include <luft/coach/report.hpp>
#include <ostream>

namespace luft {
namespace {

// It halves with each 15 points of 100 that the move loses, which is what makes a blunder.
double accuracy_of(const ReviewedMove& move) {
  const double loss = expected_score(move.score_before()) - expected_score(move.score_after());
  // What the analyser's own choice seems to lose, it only saw too late.
  return 100 * std::exp2(-std::clamp(loss, 0.0, move.judgement() ? 1 : 0.05) / 0.15);
}

}  // namespace

std::string_view to_string(Phase phase) noexcept {
  switch (phase) {
    case Phase::opening: return "opening";
    case Phase::middlegame: return "middlegame";
    case Phase::endgame: return "endgame";
  }
  return "unknown";
}

std::ostream& operator<<(std::ostream& out, Phase phase) { return out << to_string(phase); }

Phase phase_of(const Position& position) noexcept {
  const SquareSet pieces =
      position.pieces() - position.pieces(PieceType::king) - position.pieces(PieceType::pawn);
  if (pieces.size() <= 6) return Phase::endgame;
  return position.fullmove_number() <= 12 ? Phase::opening : Phase::middlegame;
}

MoveTally::MoveTally(const Review& review, Color side) {
  for (const ReviewedMove& move : review.moves()) {
    if (move.position_before().turn() == side) add(move);
  }
}

void MoveTally::add(const ReviewedMove& move) noexcept {
  ++moves_;
  if (const auto judgement = move.judgement()) ++errors_[static_cast<std::size_t>(*judgement)];
  const double accuracy = accuracy_of(move);
  accuracies_ += accuracy;
  reciprocals_ += 1 / accuracy;
}

// The plain mean would let many easy moves hide the one that lost the game. The harmonic does not.
std::optional<double> MoveTally::accuracy() const noexcept {
  if (moves_ == 0) return std::nullopt;
  const auto count = static_cast<double>(moves_);
  return (accuracies_ / count + count / reciprocals_) / 2;
}

void PlayerReport::add(const Review& review, Color side, std::string_view opening) {
  ++games_;
  OpeningGames unnamed;
  OpeningGames& group =
      opening.empty() ? unnamed : openings_[static_cast<std::size_t>(side)][std::string{opening}];
  ++group.games_;
  for (const ReviewedMove& move : review.moves()) {
    const Position& before = move.position_before();
    if (before.turn() != side) continue;
    overall_.add(move);
    phases_[static_cast<std::size_t>(phase_of(before))].add(move);
    group.moves_.add(move);
    if (const auto why = move.explanation(); why && why->theme()) {
      ThemeErrors& errors = themes_[*why->theme()];
      ++(why->position() == before ? errors.missed_ : errors.allowed_);
    }
  }
}

}  // namespace luft
