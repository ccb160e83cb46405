#pragma once

#include <chrono>
#include <concepts>
#include <luft/model/board.hpp>
#include <luft/model/clock.hpp>
#include <luft/model/detail/game_log.hpp>
#include <luft/model/outcome.hpp>
#include <luft/notation/move_text.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace luft {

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
  friend struct detail::GameLog<PlayedMove, Outcome>;
  PlayedMove(const Position& before, Move move) noexcept : before_(before), move_(move) {}

  Position before_;
  Move move_;
  std::optional<Clock> clock_after_;
};

/// How a game is played.
struct GameOptions {
  /// Without one, the game has no clock.
  std::optional<TimeControl> time_control = {};
  /// Whether insufficient material, a dead position, fivefold repetition and 75 moves end the game.
  /// Turn it off to replay an old game that went on past them.
  bool automatic_draws = true;
};

/// A game under the FIDE Laws: turns, history, clocks and the outcome. Once it is over, every call
/// that would go on with it fails with `game_over`, until `undo()` takes a move back.
class Game {
 public:
  /// A game from the standard position.
  Game() : Game(Position::initial()) {}
  /// A game from any position, which may be over already.
  explicit Game(const Position& start, const GameOptions& options = {});

  /// The pieces, as objects.
  [[nodiscard]] const Board& board() const noexcept { return board_; }
  /// The position as it stands, and as it was at the start.
  [[nodiscard]] const Position& position() const noexcept { return position_; }
  [[nodiscard]] const Position& start_position() const noexcept;
  /// Who is to move.
  [[nodiscard]] Player current_player() const noexcept { return Player{position_.turn()}; }
  /// What the current player may play. Empty once the game is over.
  [[nodiscard]] MoveList legal_moves() const noexcept;
  /// The moves played, earliest first.
  [[nodiscard]] const std::vector<PlayedMove>& move_history() const& noexcept {
    return log_.history;
  }
  // NOLINTNEXTLINE(readability-make-member-function-const)
  [[nodiscard]] std::vector<PlayedMove> move_history() && { return log_.history; }
  /// The same as plain moves. With `start_position()`, this is what the engine takes.
  [[nodiscard]] std::vector<Move> moves() const;

  /// Plays a move for the current player and presses the clock, or says why the move is refused.
  /// Text is read by `parse_move()`, and squares, or their names, by `Position::find_move()`.
  Result<Move> make_move(Move move);
  Result<Move> make_move(std::string_view text, const MoveTextOptions& options = {});
  Result<Move> make_move(Square from, Square to, std::optional<PieceType> promotion = {});
  // A template, so that `make_move("e4", {})` still means the default options.
  template <std::convertible_to<std::string_view> Name>
  Result<Move> make_move(std::string_view from, const Name& to,
                         std::optional<PieceType> promotion = {}) {
    return make_move_between(from, to, promotion);
  }
  /// Takes the last move back, together with any outcome and draw offer, which `redo()` does not
  /// bring back unless the move itself ended the game. The clock returns to the start of that turn.
  Result<void> undo();
  /// Plays the move that was last taken back, with its clock. `make_move()` forgets those moves.
  Result<void> redo();
  /// Whether there is a move to redo.
  [[nodiscard]] bool can_redo() const noexcept { return !log_.undone.empty() && !is_game_over(); }

  /// Whether the game has ended, and how.
  [[nodiscard]] bool is_game_over() const noexcept { return log_.outcome.has_value(); }
  [[nodiscard]] const std::optional<Outcome>& outcome() const noexcept { return log_.outcome; }
  /// "1-0", "0-1", "1/2-1/2", or "*" while the game goes on.
  [[nodiscard]] std::string_view result() const noexcept;

  /// The draws that the current player could claim: as the position stands, or by announcing a
  /// move. Empty once the game is over, and for a move that is illegal or itself ends the game.
  [[nodiscard]] std::vector<Outcome> claimable_draws() const;
  [[nodiscard]] std::vector<Outcome> claimable_draws(Move announced) const;
  /// The legal moves for which `claimable_draws(move)` is not empty.
  [[nodiscard]] std::vector<Move> draw_claiming_moves() const;
  /// Ends the game by the first claimable draw; an announced move is played. Fails with
  /// `invalid_claim` if there is none, and then no move is played.
  Result<void> claim_draw();
  Result<void> claim_draw(Move announced);

  /// Offers a draw, once each side has moved. The offer stands until the opponent accepts it,
  /// declines it or moves. If the opponent's own offer stands, the game is drawn.
  Result<void> offer_draw(Color by);
  /// Answers the offer of `by`'s opponent.
  Result<void> accept_draw(Color by);
  Result<void> decline_draw(Color by);
  /// Whose offer stands.
  [[nodiscard]] std::optional<Color> draw_offer() const noexcept { return log_.draw_offer; }
  /// Gives the game up.
  Result<void> resign(Color by);
  /// Ends the game as an arbiter or a server decides, for a forfeit say. No winner means a draw.
  Result<void> end_by_ruling(std::optional<Color> winner);
  /// Ends the game by the flag fall of `color`, for a caller that keeps the time itself.
  Result<void> end_by_timeout(Color color);
  /// Ends the game as a record says that it did, without asking whether `winner` could still mate.
  /// No winner means a draw. If that came of a resignation or a flag fall, `conceded_by` may say
  /// whose. Fails with `invalid_argument` if the ending is at odds with the winner or the board.
  Result<void> end_as_recorded(Ending ending, std::optional<Color> winner,
                               std::optional<Color> conceded_by = {});

  /// The clock, if the game has one.
  [[nodiscard]] const std::optional<Clock>& clock() const noexcept { return log_.clock; }
  /// Tells the game that `elapsed` has passed since you last told it. Call it before each move, and
  /// whenever you want to know if a flag has fallen, which ends the game. Does nothing without a
  /// clock, or once the game is over.
  void spend_time(std::chrono::milliseconds elapsed);
  /// Sets a player's clock, as an arbiter may. It counts as the time left after that player's last
  /// move, and undo keeps it as such. Fails without a clock, and unless the time is above zero.
  Result<void> set_time_left(Color color, std::chrono::milliseconds time);

 private:
  Result<Move> make_move_between(std::string_view from, std::string_view to,
                                 std::optional<PieceType> promotion);
  Result<Move> play(const Result<Move>& found);
  Result<void> advance(PlayedMove played);
  Result<void> end_by_loss(Ending ending, Color loser);
  [[nodiscard]] std::vector<int> occurrences(const Position& position, std::size_t ply) const;
  [[nodiscard]] std::optional<Outcome> automatic_outcome(const Position& position,
                                                         std::size_t ply) const;
  [[nodiscard]] std::vector<Outcome> claims(const Position& position, std::size_t ply) const;

  Board board_;
  Position position_;
  detail::GameLog<PlayedMove, Outcome> log_;
  bool automatic_draws_;
};

}  // namespace luft

template <>
struct luft::detail::Expiring<luft::Game> : Game {
  [[nodiscard]] std::vector<PlayedMove> move_history() const { return Game::move_history(); }
};
