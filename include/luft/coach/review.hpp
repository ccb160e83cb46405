#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <luft/coach/explanation.hpp>
#include <luft/core/stop_token.hpp>
#include <luft/engine/analyser.hpp>
#include <luft/pgn/game.hpp>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace luft {

/// How bad an error is, from the least to the worst.
enum class Judgement : std::uint8_t { inaccuracy, mistake, blunder };

/// The enumerator's name: "blunder".
[[nodiscard]] std::string_view to_string(Judgement judgement) noexcept;

/// Writes `to_string(judgement)`.
std::ostream& operator<<(std::ostream& out, Judgement judgement);

/// How to review a game.
struct ReviewOptions {
  /// The effort, in nodes. Every position is searched with a sixth of this. The positions before
  /// and after a doubtful move are searched again with all of it, or with twice as much.
  std::uint64_t nodes = 90'000;
  /// Ends the review from any thread.
  StopToken stop{};
  /// Called as the work goes on, on the reviewing thread. At the end `done` is `total`.
  std::function<void(std::size_t done, std::size_t total)> on_progress{};
  /// Leaves so many moves at the start unjudged. They still count for repetition.
  std::size_t skipped_plies = 0;
};

/// How to write a review into a record.
struct AnnotationOptions {
  /// Whether the better line starts with a comment that explains the error.
  bool explanations = true;
};

/// What a review found out about one move.
class ReviewedMove {
 public:
  /// Its place in the game, counted from 1.
  [[nodiscard]] std::size_t ply() const noexcept { return ply_; }
  /// The move, and the position in which it was played.
  [[nodiscard]] Move move() const noexcept { return move_; }
  [[nodiscard]] const Position& position_before() const noexcept { return before_; }

  /// How the mover stood before the move, and after it.
  [[nodiscard]] Score score_before() const noexcept { return best_line_.score(); }
  [[nodiscard]] Score score_after() const noexcept { return -reply_.score(); }
  /// The analyser's own choice, with what would follow. It may start with `move()`.
  [[nodiscard]] const Line& best_line() const noexcept { return best_line_; }
  /// The analyser's answer to the move, scored for the opponent. It has no moves if the game is
  /// over.
  [[nodiscard]] const Line& reply() const noexcept { return reply_; }
  /// Empty unless the move is an error. The analyser's own choice never is.
  [[nodiscard]] std::optional<Judgement> judgement() const noexcept { return judgement_; }
  /// Why it is one. Empty if it is not.
  [[nodiscard]] std::optional<Explanation> explanation() const;

 private:
  friend class Review;
  ReviewedMove(std::size_t ply, const Position& before, Move move, Line best_line, Line reply);

  std::size_t ply_;
  Position before_;
  Move move_;
  Line best_line_;
  Line reply_;
  std::optional<Judgement> judgement_;
};

/// A game's moves, each held against an analyser's choice. Later releases may judge better, and so
/// differently.
class Review {
 public:
  /// Reviews the moves `played` from `start`. The analyser is cleared first. Fails if one of them
  /// is illegal, or as the analyser does.
  static Result<Review> of(const Position& start, std::span<const Move> played, Analyser& analyser,
                           const ReviewOptions& options = {});
  /// The same for a record's mainline. Fails with `invalid_argument` if that has a null move.
  static Result<Review> of(const PgnGame& record, Analyser& analyser,
                           const ReviewOptions& options = {});
  /// Reads back what `write_to()` wrote, up to the first move that is not reviewed. Its lines have
  /// only their first moves, so its explanations say little. Empty if the record has no review.
  [[nodiscard]] static std::optional<Review> read_from(const PgnGame& record);

  /// False if it was stopped before the end, or told to skip moves.
  [[nodiscard]] bool is_complete() const noexcept { return start_score_.has_value(); }
  /// The moves in the order of play: all of them, or those that were done before the stop.
  [[nodiscard]] const std::vector<ReviewedMove>& moves() const& noexcept { return moves_; }
  [[nodiscard]] std::vector<ReviewedMove> moves() && { return std::move(moves_); }

  /// The plies of the mistakes and blunders that changed who was winning, or whether anyone was.
  [[nodiscard]] std::vector<std::size_t> turning_points() const;

  /// Writes the review into `record`, in place of an earlier one: a score for each position but a
  /// checkmate, and for an error its glyph, the better line as a variation, and a command such as
  /// `[%review blunder Nf3]`. An annotator's comments, glyphs and evaluations stay. If the mainline
  /// has changed since, it is annotated as far as it is the same. Fails with `invalid_argument` if
  /// the start is another.
  Result<void> write_to(PgnGame& record, const AnnotationOptions& options = {}) const;

 private:
  Review(const Position& start, std::span<const Move> played)
      : start_(start), played_(played.begin(), played.end()) {}

  Position start_;
  std::vector<Move> played_;
  std::optional<Score> start_score_;
  std::vector<ReviewedMove> moves_;
};

/// The score that `Review::write_to()` has recorded for the position at `node`, whatever an
/// annotator's `%eval` says. Empty if it has not been reviewed.
[[nodiscard]] std::optional<PgnEvaluation> reviewed_evaluation(const PgnNode& node);

/// What `Review::write_to()` has recorded about an error.
class ReviewVerdict {
 public:
  /// The verdict on the move that leads to `node`. Empty if it has none that can be read.
  [[nodiscard]] static std::optional<ReviewVerdict> read_from(const PgnNode& node);

  /// How bad the move was.
  [[nodiscard]] Judgement judgement() const noexcept { return judgement_; }
  /// What should have been played in its place.
  [[nodiscard]] Move better_move() const noexcept { return better_move_; }

 private:
  ReviewVerdict(Judgement judgement, Move better_move) noexcept
      : judgement_(judgement), better_move_(better_move) {}

  Judgement judgement_;
  Move better_move_;
};

}  // namespace luft

template <>
struct luft::detail::Expiring<luft::Review> : Review {
  [[nodiscard]] std::vector<ReviewedMove> moves() const { return Review::moves(); }
};
