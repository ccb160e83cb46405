#pragma once

#include <chrono>
#include <luft/model/game.hpp>
#include <luft/variant/notation.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace luft::variants {

using luft::Clock;
using luft::GameOptions;
using luft::parse_time_control;
using luft::Player;
using luft::TimeControl;

/// One entry in a game's history.
class PlayedMove {
 public:
  /// The move itself.
  [[nodiscard]] Move move() const noexcept { return move_; }
  /// The position in which it was played, which tells who played it and its number.
  [[nodiscard]] const Position& position_before() const noexcept { return before_; }
  /// The move in standard algebraic notation.
  [[nodiscard]] std::string san() const { return to_san(before_, move_); }
  /// What the mover's clock showed afterwards, increment included. Empty without a clock.
  [[nodiscard]] std::optional<std::chrono::milliseconds> time_left() const noexcept;

 private:
  friend class Game;
  friend struct luft::detail::GameLog<PlayedMove, Outcome>;
  PlayedMove(const Position& before, Move move) noexcept : before_(before), move_(move) {}

  Position before_;
  Move move_;
  std::optional<Clock> clock_after_;
};

/// A game of a variant: turns, history, clocks and the outcome. Each method does what its namesake
/// in `luft::Game` does. Once the game is over, every call that would go on with it fails with
/// `game_over`, until `undo()` takes a move back.
class Game {
 public:
  /// A game from the variant's start.
  explicit Game(const Variant& variant, const GameOptions& options = {});
  /// A game from any position, which may be over already.
  explicit Game(const Position& start, const GameOptions& options = {});

  /// What is played, and the pieces.
  [[nodiscard]] const Variant& variant() const noexcept { return position_.variant(); }
  [[nodiscard]] const Board& board() const noexcept { return position_.board(); }
  /// The position as it stands, and as it was at the start.
  [[nodiscard]] const Position& position() const noexcept { return position_; }
  [[nodiscard]] const Position& start_position() const noexcept;
  /// Who is to move.
  [[nodiscard]] Player current_player() const noexcept { return Player{position_.turn()}; }
  /// What the current player may play. Empty once the game is over.
  [[nodiscard]] std::vector<Move> legal_moves() const;
  /// The moves played, earliest first.
  [[nodiscard]] const std::vector<PlayedMove>& move_history() const& noexcept {
    return log_.history;
  }
  // NOLINTNEXTLINE(readability-make-member-function-const)
  [[nodiscard]] std::vector<PlayedMove> move_history() && { return log_.history; }
  /// The same as plain moves.
  [[nodiscard]] std::vector<Move> moves() const;

  /// Plays a move for the current player and presses the clock, or says why the move is refused.
  Result<Move> make_move(Move move);
  Result<Move> make_move(std::string_view text, const MoveTextOptions& options = {});
  Result<Move> make_move(Square from, Square to, std::optional<char> promotion = {});
  /// Takes the last move back, together with any outcome and draw offer.
  Result<void> undo();
  /// Plays the move that was last taken back. `make_move()` forgets those moves.
  Result<void> redo();
  /// Whether there is a move to redo.
  [[nodiscard]] bool can_redo() const noexcept { return !log_.undone.empty() && !is_game_over(); }

  /// Whether the game has ended, and how.
  [[nodiscard]] bool is_game_over() const noexcept { return log_.outcome.has_value(); }
  [[nodiscard]] const std::optional<Outcome>& outcome() const noexcept { return log_.outcome; }
  /// "1-0", "0-1", "1/2-1/2", or "*" while the game goes on.
  [[nodiscard]] std::string_view result() const noexcept;

  /// The draws that the current player could claim: as the position stands, or by announcing a
  /// move.
  [[nodiscard]] std::vector<Outcome> claimable_draws() const;
  [[nodiscard]] std::vector<Outcome> claimable_draws(Move announced) const;
  /// The legal moves for which `claimable_draws(move)` is not empty.
  [[nodiscard]] std::vector<Move> draw_claiming_moves() const;
  /// Ends the game by the first of them. Fails with `invalid_claim` if there is none.
  Result<void> claim_draw();
  /// The same after playing `announced`. If that gives no draw to claim, it is not played.
  Result<void> claim_draw(Move announced);
  /// Offers a draw, once each side has moved. The offer stands until the opponent answers or moves.
  Result<void> offer_draw(Color by);
  /// Answers the offer of `by`'s opponent.
  Result<void> accept_draw(Color by);
  Result<void> decline_draw(Color by);
  /// Whose offer stands.
  [[nodiscard]] std::optional<Color> draw_offer() const noexcept { return log_.draw_offer; }
  /// Gives the game up. That is a draw if the opponent cannot win.
  Result<void> resign(Color by);
  /// Ends the game as an arbiter or a server decides. No winner means a draw.
  Result<void> end_by_ruling(std::optional<Color> winner);
  /// Ends the game by the flag fall of `color`, for a caller that keeps the time itself.
  Result<void> end_by_timeout(Color color);
  /// Ends the game as a record says that it did. No winner means a draw. Fails with
  /// `invalid_argument` if the ending is at odds with the winner or the board.
  Result<void> end_as_recorded(Ending ending, std::optional<Color> winner,
                               std::optional<Color> conceded_by = {});

  /// The clock, if the game has one.
  [[nodiscard]] const std::optional<Clock>& clock() const noexcept { return log_.clock; }
  /// Tells the game that `elapsed` has passed since you last told it, which may end the game. A
  /// flag fall is a draw if the opponent cannot win.
  void spend_time(std::chrono::milliseconds elapsed);
  /// Sets a player's clock. Fails without a clock, and unless the time is above zero.
  Result<void> set_time_left(Color color, std::chrono::milliseconds time);

 private:
  Result<Move> play(const Result<Move>& found);
  void advance(PlayedMove played);
  Result<void> end_by_loss(Ending ending, Color loser);
  [[nodiscard]] std::size_t occurrences(const Position& position) const;
  [[nodiscard]] std::optional<Outcome> automatic_outcome(const Position& position) const;
  [[nodiscard]] std::vector<Outcome> claims(const Position& position) const;

  Position position_;
  luft::detail::GameLog<PlayedMove, Outcome> log_;
  // The places in the history, by the hash of the position. With drops, any position may recur.
  std::unordered_map<std::size_t, std::vector<std::size_t>> plies_by_hash_;
  bool automatic_draws_;
};

}  // namespace luft::variants

template <>
struct luft::detail::Expiring<luft::variants::Game> : variants::Game {
  [[nodiscard]] std::vector<variants::PlayedMove> move_history() const {
    return variants::Game::move_history();
  }
};
