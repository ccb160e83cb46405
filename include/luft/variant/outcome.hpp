#pragma once

#include <iosfwd>
#include <luft/model/outcome.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace luft::variants {

using luft::Color;
using luft::Ending;

namespace detail {
struct Access;
}

/// How a game ended, or how a claim would end it.
class Outcome {
 public:
  /// An ending by a rule of your own. `reason` is a sentence: "The king has reached the hill."
  [[nodiscard]] static Outcome win(Color winner, std::string_view reason);
  [[nodiscard]] static Outcome draw(std::string_view reason);

  /// Why. For a rule of the variant's own, `Ending::variant_end`.
  [[nodiscard]] Ending ending() const noexcept { return ending_; }
  /// Who won. Empty for a draw.
  [[nodiscard]] std::optional<Color> winner() const noexcept { return winner_; }
  /// Who resigned or ran out of time, even if that was a draw. Otherwise empty.
  [[nodiscard]] std::optional<Color> conceded_by() const noexcept { return conceded_by_; }
  /// "1-0", "0-1" or "1/2-1/2".
  [[nodiscard]] std::string_view result() const noexcept;
  /// In words: "Checkmate. Black wins."
  [[nodiscard]] std::string description() const { return description_; }

  friend bool operator==(const Outcome&, const Outcome&) = default;

 private:
  friend struct detail::Access;
  template <class, class>
  friend struct luft::detail::GameLog;
  // `subject` is who lost or would have, or on the board who was to move.
  Outcome(Ending ending, std::optional<Color> subject, std::optional<Color> winner = {},
          std::string_view reason = {});

  Ending ending_;
  std::optional<Color> winner_;
  std::optional<Color> conceded_by_;
  std::string description_;
};

/// Writes the description and the result: "Checkmate. Black wins. 0-1".
std::ostream& operator<<(std::ostream& out, const Outcome& outcome);

}  // namespace luft::variants
