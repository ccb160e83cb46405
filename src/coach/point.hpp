#pragma once

#include <luft/coach/explanation.hpp>

#include "coach/winnings.hpp"

namespace luft::detail {

// A line that comes back to one of its positions.
struct Repetition {
  std::size_t plies;
  bool is_perpetual_check;  // by the side that starts the line, and not against it
};

// What a line achieves for the side that starts it: a mate, material or a draw, and the tactic
// behind that.
class Point {
 public:
  // `lead_in` is the move before the line, if the line is to be judged as an answer to it.
  static Result<Point> of(const Position& start, const Line& line, const Step* lead_in = nullptr);

  [[nodiscard]] const Position& start() const noexcept { return start_; }
  [[nodiscard]] std::span<const Step> steps() const noexcept { return steps_; }
  // The steps that show the mate, the gain or the draw, or else the first.
  [[nodiscard]] std::span<const Step> proof() const noexcept;

  // In how many moves the line mates.
  [[nodiscard]] std::optional<int> mate() const noexcept { return mate_; }
  [[nodiscard]] const Winnings& winnings() const noexcept { return gain_.winnings; }
  [[nodiscard]] bool draws() const noexcept { return repetition_.has_value(); }
  [[nodiscard]] bool checks_perpetually() const noexcept {
    return draws() && repetition_->is_perpetual_check;
  }
  // Whether the gain comes of making a new piece.
  [[nodiscard]] bool promotes() const noexcept;
  // The one that accounts for the mate or the gain, if any does.
  [[nodiscard]] const std::optional<Tactic>& tactic() const noexcept { return tactic_; }

  // " after Kd7 Nxa8", or nothing if the first move shows it all.
  [[nodiscard]] std::string sequel() const;
  // What the first move does, to follow its name: "forks the king and the rook on a8, and wins a
  // rook". The line must mate, gain or draw.
  [[nodiscard]] std::string deed() const;

  [[nodiscard]] Explanation explanation(std::string text, MarkColor color) const;
  // One that claims neither the mate nor the gain. It is concrete if it rests on something else,
  // which the first `shown_by` plies of the line show.
  [[nodiscard]] Explanation remark(std::string text, MarkColor color,
                                   std::optional<std::size_t> shown_by = {}) const;

 private:
  Point() = default;
  void choose_tactic(const std::vector<Tactic>& found);

  Position start_;
  std::vector<Step> steps_;
  std::optional<int> mate_;
  Gain gain_;
  std::optional<Repetition> repetition_;
  std::optional<Tactic> tactic_;
};

}  // namespace luft::detail
