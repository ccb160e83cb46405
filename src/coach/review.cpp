// Searching a game and judging its moves.
#include <algorithm>
#include <cmath>
#include <luft/coach/evaluation.hpp>
#include <luft/coach/review.hpp>
#include <ostream>

#include "coach/expected_loss.hpp"
#include "coach/played_line.hpp"
#include "core/text.hpp"

namespace luft {
namespace {

// The shares of the mover's expected score that each kind of error loses.
constexpr double inaccuracy_loss = 0.05;
constexpr double mistake_loss = 0.10;
constexpr double blunder_loss = 0.15;

// In a decided game the expected score hardly moves, yet a mate let in or let slip is a lesson.
std::optional<Judgement> judgement_of_mate(Score before, Score after) {
  const bool allows_mate = before.centipawns() && after.mate() && after < before;
  const bool misses_mate = before.mate() && after.centipawns() && after < before;
  if (!allows_mate && !misses_mate) return std::nullopt;
  const int lead = allows_mate ? -*before.centipawns() : *after.centipawns();
  const int moves = std::abs(allows_mate ? *after.mate() : *before.mate());
  if (moves > 6) return std::nullopt;
  return lead < 1500 ? Judgement::mistake : Judgement::inaccuracy;
}

// The analyser's own choice is never an error, even if the next search finds fault with it.
std::optional<Judgement> judgement_of(Move move, const Line& best, const Line& reply) {
  if (best.moves().empty() || best.moves().front() == move) return std::nullopt;
  const Score before = best.score();
  const Score after = -reply.score();
  const double loss = detail::loss_between(before, after);
  std::optional<Judgement> by_loss;
  if (loss >= inaccuracy_loss) by_loss = Judgement::inaccuracy;
  if (loss >= mistake_loss) by_loss = Judgement::mistake;
  if (loss >= blunder_loss) by_loss = Judgement::blunder;
  return std::max(by_loss, judgement_of_mate(before, after));
}

// How hard a position has been searched.
enum class Look : std::uint8_t { none, quick, deep, deepest };

std::uint64_t nodes_for(Look look, std::uint64_t effort) {
  if (look == Look::quick) return std::max<std::uint64_t>(effort / 6, 1);
  return look == Look::deep ? effort : effort * 2;
}

// No verdict rests on a quick look, and what may or may not be a mistake gets the deepest.
Look look_needed(Score before, Score after) {
  const double loss = detail::loss_between(before, after);
  if (std::abs(loss - mistake_loss) < 0.03) return Look::deepest;
  // A sharp drop in a decided game may be a mate that is not yet in sight.
  const bool drops = before.centipawns().value_or(0) - after.centipawns().value_or(0) >= 400;
  return loss >= 0.04 || drops || judgement_of_mate(before, after) ? Look::deep : Look::quick;
}

// The analyser's line for each position of a game.
class Searches {
 public:
  Searches(const Position& start, std::span<const Move> played, std::span<const detail::Step> steps,
           Analyser& analyser, const ReviewOptions& options)
      : start_(start), played_(played), steps_(steps), analyser_(analyser), options_(options) {}

  // For the position after so many plies. All later ones must have been searched.
  Result<void> add(std::size_t plies) {
    if (const Result<void> done = search(plies, Look::quick); !done) return done;
    // A deeper look at one position puts in doubt the moves on both sides of it.
    for (std::size_t move = plies, last = plies; move <= last && move < played_.size();) {
      if (is_settled(move)) {
        ++move;
        continue;
      }
      last = std::max(last, move + 1);
      const Look look = std::min(needed_for(move), next_look(move));
      for (const std::size_t each : {move + 1, move}) {
        if (const Result<void> done = search(each, look); !done) return done;
      }
      move = std::max(move, plies + 1) - 1;
    }
    return {};
  }

  [[nodiscard]] const Line& line(std::size_t plies) const { return lines_[plies]; }
  // Whether the move after so many plies may be judged.
  [[nodiscard]] bool is_settled(std::size_t plies) const {
    return std::min(looks_[plies], looks_[plies + 1]) >= needed_for(plies);
  }

 private:
  Result<void> search(std::size_t plies, Look look) {
    if (looks_[plies] >= look) return {};
    const Result<Analysis> found =
        analyser_.search(start_, played_.first(plies),
                         {.nodes = nodes_for(look, options_.nodes), .stop = options_.stop});
    if (options_.stop.stop_requested()) return Error{ErrorCode::invalid_argument, "Stopped."};
    if (!found) return found.error();
    lines_[plies] = found->lines().empty() ? Line{{}, found->score()} : found->lines().front();
    looks_[plies] = look;
    return {};
  }

  [[nodiscard]] Look needed_for(std::size_t plies) const {
    if (is_unexplained_blunder(plies)) return Look::deepest;
    return look_needed(lines_[plies].score(), -lines_[plies + 1].score());
  }
  // A deeper look often finds what such a move loses.
  [[nodiscard]] bool is_unexplained_blunder(std::size_t plies) const {
    const Line& best = lines_[plies];
    const Line& reply = lines_[plies + 1];
    if (judgement_of(played_[plies], best, reply) != Judgement::blunder) return false;
    const Result<Explanation> why =
        explain_mistake(steps_[plies].before, played_[plies], best, reply);
    return why && !why->is_concrete();
  }
  [[nodiscard]] Look next_look(std::size_t plies) const {
    return std::min(looks_[plies], looks_[plies + 1]) == Look::quick ? Look::deep : Look::deepest;
  }

  const Position& start_;
  std::span<const Move> played_;
  std::span<const detail::Step> steps_;  // the same moves, with their positions
  Analyser& analyser_;
  const ReviewOptions& options_;
  std::vector<Line> lines_ = std::vector(played_.size() + 1, Line{{}, {}});
  std::vector<Look> looks_ = std::vector(played_.size() + 1, Look::none);
};

}  // namespace

std::string_view to_string(Judgement judgement) noexcept {
  switch (judgement) {
    case Judgement::inaccuracy: return "inaccuracy";
    case Judgement::mistake: return "mistake";
    case Judgement::blunder: return "blunder";
  }
  return "unknown";
}

std::ostream& operator<<(std::ostream& out, Judgement judgement) {
  return out << to_string(judgement);
}

ReviewedMove::ReviewedMove(std::size_t ply, const Position& before, Move move, Line best_line,
                           Line reply)
    : ply_(ply),
      before_(before),
      move_(move),
      best_line_(std::move(best_line)),
      reply_(std::move(reply)),
      judgement_(judgement_of(move, best_line_, reply_)) {}

std::optional<Explanation> ReviewedMove::explanation() const {
  if (!judgement_) return std::nullopt;
  return explain_mistake(before_, move_, best_line_, reply_).value();
}

Result<Review> Review::of(const Position& start, std::span<const Move> played, Analyser& analyser,
                          const ReviewOptions& options) {
  const Result<std::vector<detail::Step>> steps = detail::play_line(start, played);
  if (!steps) return steps.error();
  const std::size_t skipped = std::min(options.skipped_plies, played.size());
  const std::size_t total = played.size() + 1;

  analyser.clear();
  Searches searches{start, played, *steps, analyser, options};
  // Backwards, so that the analyser remembers where each move led.
  std::size_t first_done = total;
  for (; first_done > skipped; --first_done) {
    const Result<void> done = searches.add(first_done - 1);
    if (!done && options.stop.stop_requested()) break;
    if (!done) return done.error();
    if (options.on_progress) options.on_progress(total - first_done + 1, total - skipped);
  }

  Review review{start, played};
  if (first_done == 0) review.start_score_ = searches.line(0).score();
  for (std::size_t plies = first_done; plies < played.size(); ++plies) {
    if (!searches.is_settled(plies)) continue;
    review.moves_.push_back({plies + 1, (*steps)[plies].before, played[plies], searches.line(plies),
                             searches.line(plies + 1)});
  }
  return review;
}

std::vector<std::size_t> Review::turning_points() const {
  const auto standing = [](Score score) {
    const Score winning = Score::from_centipawns(200);
    return score >= winning ? 1 : score <= -winning ? -1 : 0;
  };
  std::vector<std::size_t> plies;
  for (const ReviewedMove& move : moves_) {
    if (move.judgement() >= Judgement::mistake &&
        standing(move.score_before()) != standing(move.score_after())) {
      plies.push_back(move.ply());
    }
  }
  return plies;
}

Result<Review> Review::of(const PgnGame& record, Analyser& analyser, const ReviewOptions& options) {
  const Result<std::vector<Move>> played = record.mainline_moves();
  if (!played)
    return played.error().with_message(played.error().message() +
                                       " So the game cannot be reviewed.");
  return of(record.root().position(), *played, analyser, options);
}

}  // namespace luft
