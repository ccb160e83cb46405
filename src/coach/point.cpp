#include "coach/point.hpp"

#include <algorithm>

#include "coach/phrases.hpp"
#include "coach/safety.hpp"
#include "core/text.hpp"

namespace luft::detail {

struct ExplanationMaker {
  static Explanation make(std::string text, const Position& position, std::span<const Step> steps,
                          std::vector<BoardMark> marks, bool is_concrete,
                          std::optional<Theme> theme) {
    Explanation made;
    made.text_ = std::move(text);
    made.position_ = position;
    for (const Step& step : steps) made.line_.push_back(step.move);
    made.marks_ = std::move(marks);
    made.is_concrete_ = is_concrete;
    made.theme_ = theme;
    return made;
  }
};

namespace {

// Engines also shuffle in any level position, so a repetition counts only if one side keeps
// checking.
std::optional<Repetition> first_repetition(std::span<const Step> line) {
  constexpr std::size_t longest = 10;
  for (std::size_t last = 3; last < std::min(line.size(), longest); ++last) {
    for (std::size_t first = 0; first + 3 <= last; ++first) {
      if (!line[last].after.repeats(line[first].before)) continue;
      const auto cycle = line.subspan(first, last + 1 - first);
      const auto keeps_checking = [&](Color side) {
        return std::all_of(cycle.begin(), cycle.end(), [&](const Step& step) {
          return step.mover() != side || step.after.is_check();
        });
      };
      if (keeps_checking(line.front().mover())) return Repetition{last + 1, true};
      if (keeps_checking(opposite(line.front().mover()))) return Repetition{last + 1, false};
    }
  }
  return std::nullopt;
}

// If so, a sentence must give the moves, or it would seem to say that one of those pieces is won.
bool names_only_traded_pieces(const Tactic& tactic, const Winnings& winnings) {
  const Position& board = tactic.position();
  SquareSet named = tactic.targets();
  if (tactic.behind()) named = named | SquareSet{*tactic.behind()};
  named = (named & board.pieces()) - board.pieces(PieceType::king);
  return !named.empty() && std::none_of(named.begin(), named.end(), [&](Square square) {
    return winnings.includes(board.piece_at(square)->type());
  });
}

}  // namespace

Result<Point> Point::of(const Position& start, const Line& line, const Step* lead_in) {
  Result<std::vector<Step>> steps = play_line(start, line.moves());
  if (!steps) return steps.error();
  Point point;
  point.start_ = start;
  point.steps_ = *std::move(steps);
  if (point.steps_.empty()) return point;

  // The line must show the mate: a score alone would be taken on trust.
  if (point.steps_.size() % 2 == 1 && point.steps_.back().after.is_checkmate()) {
    point.mate_ = static_cast<int>(point.steps_.size() / 2 + 1);
  } else {
    point.gain_ = lasting_gain(lead_in ? lead_in->before : start, point.steps_);
    // A piece that is won on the way is the plainer lesson.
    if (line.score() == Score{} && point.winnings().worth() < 2)
      point.repetition_ = first_repetition(point.steps_);
    if (point.repetition_) point.gain_ = {};
    if (point.gain_.plies == 0) return point;
  }
  const auto shown = std::span{line.moves()}.first(point.proof().size());
  point.choose_tactic(lead_in ? *find_tactics(lead_in->before, lead_in->move, shown)
                              : *find_tactics(start, shown));
  return point;
}

void Point::choose_tactic(const std::vector<Tactic>& found) {
  if (mate_) {
    tactic_ = found.back();
    return;
  }
  for (const Tactic& tactic : found) {
    // Beyond the second move it is no longer what the first was played for.
    if (tactic.ply() > 3) return;
    if (promotes() && tactic.theme() != Theme::promotion) continue;
    // It must bring in most of the gain, and not merely come along with it.
    const bool is_capture_itself = tactic.theme() == Theme::hanging_piece;
    const std::size_t end = is_capture_itself ? 1 : gain_.plies;
    int largest_prize = 0;
    for (std::size_t index = is_capture_itself ? 0 : tactic.ply() + 1; index < end; index += 2) {
      const std::optional<PieceType> taken = steps_[index].captured();
      if (taken && winnings().includes_the_like_of(*taken))
        largest_prize = std::max(largest_prize, worth_taken(steps_[index]));
    }
    if (promotes() || 2 * largest_prize > winnings().worth()) {
      tactic_ = tactic;
      return;
    }
  }
}

std::span<const Step> Point::proof() const noexcept {
  if (repetition_) return steps().first(repetition_->plies);
  return steps().first(mate_ ? steps_.size()
                             : std::min(std::max<std::size_t>(gain_.plies, 1), steps_.size()));
}

bool Point::promotes() const noexcept {
  const std::span<const Step> shown = proof();
  return std::any_of(shown.begin(), shown.end(),
                     [](const Step& step) { return step.move.promotion().has_value(); });
}

std::string Point::sequel() const {
  constexpr std::size_t most_to_list = 8;
  if (proof().size() > most_to_list) return concat(" within ", (proof().size() + 1) / 2, " moves");
  return proof().size() > 1 ? " after " + moves_of(proof().subspan(1)) : "";
}

std::string Point::deed() const {
  if (mate_) {
    const std::string_view name = mate_name(tactic_->theme());
    if (*mate_ == 1) return concat("is ", name);
    return concat("forces ", name, " in ", *mate_, " moves");
  }
  if (repetition_)
    return repetition_->is_perpetual_check ? "draws by perpetual check"
                                           : "leads to a draw by repetition";
  // After a promotion, counting who has what would call the new queen a capture.
  if (promotes()) {
    if (proof().size() == 1) return "promotes the pawn";
    const bool ends_with_it = proof().size() % 2 == 1 && proof().back().move.promotion();
    return (ends_with_it ? "promotes a pawn" : "wins material") + sequel();
  }
  const std::string wins = "wins " + winnings().in_words();
  if (!tactic_ || tactic_->theme() == Theme::hanging_piece) return wins + sequel();
  const std::string action = action_of(*tactic_, steps_[tactic_->ply() - 1]);
  if (tactic_->ply() == 1) {
    return concat(action, ", and ", wins,
                  names_only_traded_pieces(*tactic_, winnings()) ? sequel() : "");
  }
  return concat(wins, ": after ", moves_of(steps().subspan(1, 1)), ", ",
                moves_of(steps().subspan(2, 1)), ' ', action);
}

Explanation Point::explanation(std::string text, MarkColor color) const {
  const Step& first = steps_.front();
  std::vector<BoardMark> marks{{color, first.from(), first.to()}};
  // A later tactic's pieces are not yet where it will find them.
  if (tactic_ && tactic_->ply() == 1) {
    const std::optional<Square> behind = tactic_->behind();
    for (const Square target : tactic_->targets()) {
      if (target == first.to()) continue;
      for (const Square attacker : tactic_->attackers())
        marks.emplace_back(MarkColor::yellow, attacker, target);
    }
    if (behind) marks.emplace_back(MarkColor::yellow, *behind);
  }
  return ExplanationMaker::make(std::move(text), start_, proof(), std::move(marks), true,
                                tactic_ ? std::optional{tactic_->theme()} : std::nullopt);
}

Explanation Point::remark(std::string text, MarkColor color,
                          std::optional<std::size_t> shown_by) const {
  const Step& first = steps_.front();
  return ExplanationMaker::make(std::move(text), start_, steps().first(shown_by.value_or(1)),
                                {{color, first.from(), first.to()}}, shown_by.has_value(), {});
}

}  // namespace luft::detail
