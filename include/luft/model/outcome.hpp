#pragma once

#include <cstdint>
#include <iosfwd>
#include <luft/core/color.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace luft {

namespace detail {
template <class Played, class AnyOutcome>
struct GameLog;
}

/// Why a game ended, with the article of the FIDE Laws. Later releases may add reasons.
enum class Ending : std::uint8_t {
  // These end the game by themselves. Where several apply, the first counts.
  checkmate,              ///< 5.1.1
  stalemate,              ///< 5.2.1
  insufficient_material,  ///< 5.2.2
  dead_position,          ///< 5.2.2, as far as `is_plainly_dead()` sees it
  fivefold_repetition,    ///< 9.6.1
  seventy_five_moves,     ///< 9.6.2
  // These must be claimed.
  threefold_repetition,  ///< 9.2
  fifty_moves,           ///< 9.3
  // These are not on the board.
  agreement,    ///< 5.2.3
  resignation,  ///< 5.1.2; a draw if the opponent cannot possibly mate
  timeout,      ///< 6.9; a draw if the opponent cannot possibly mate
  ruling,       ///< an arbiter's or a server's decision
  // Only a record gives these: see `Game::end_as_recorded()`.
  abandonment,       ///< a player left, or never came
  rules_infraction,  ///< a forfeit for breaking the rules
  emergency,         ///< something unforeseen, such as a player's death
  unspecified,       ///< the result is all that is known
  // Only a variant has this.
  variant_end,  ///< a rule of its own, such as the third check
};

/// The reason as JSON and scripts see it, such as "fivefold-repetition".
[[nodiscard]] std::string_view to_string(Ending ending) noexcept;

/// Writes `to_string(ending)`.
std::ostream& operator<<(std::ostream& out, Ending ending);

/// How a game ended, or how a claim would end it.
class Outcome {
 public:
  /// Why.
  [[nodiscard]] Ending ending() const noexcept { return ending_; }
  /// Who won. Empty for a draw.
  [[nodiscard]] std::optional<Color> winner() const noexcept { return winner_; }
  /// Who resigned or ran out of time, even if that was a draw. Empty for any other ending, and for
  /// a recorded draw that does not say.
  [[nodiscard]] std::optional<Color> conceded_by() const noexcept;
  /// "1-0", "0-1" or "1/2-1/2".
  [[nodiscard]] std::string_view result() const noexcept;
  /// For a repetition, how many plies had been played each time that the position stood on the
  /// board; 0 is the start of the game. Otherwise empty.
  [[nodiscard]] const std::vector<int>& repeated_plies() const noexcept { return repeated_plies_; }
  /// In words: "Checkmate. Black wins."
  [[nodiscard]] std::string description() const;

  friend bool operator==(const Outcome&, const Outcome&) = default;

 private:
  friend class Game;
  template <class, class>
  friend struct detail::GameLog;
  Outcome(Ending ending, std::optional<Color> subject, std::optional<Color> winner = {},
          std::vector<int> repeated_plies = {})
      : ending_(ending),
        subject_(subject),
        winner_(winner),
        repeated_plies_(std::move(repeated_plies)) {}

  Ending ending_;
  std::optional<Color> subject_;  // who lost or would have, or on the board who was to move
  std::optional<Color> winner_;
  std::vector<int> repeated_plies_;
};

/// Writes the description and the result: "Checkmate. Black wins. 0-1".
std::ostream& operator<<(std::ostream& out, const Outcome& outcome);

}  // namespace luft
