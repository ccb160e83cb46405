// Turns, history and the clock. How a game ends is in game_endings.cpp.
#include <luft/model/game.hpp>

#include "core/single_move.hpp"
#include "model/board_errors.hpp"
#include "model/game_log.hpp"

namespace luft {

using std::chrono::milliseconds;

std::optional<milliseconds> PlayedMove::time_left() const noexcept {
  if (!clock_after_) return std::nullopt;
  return clock_after_->time_left(before_.turn());
}

Game::Game(const Position& start, const GameOptions& options)
    : board_(start),
      position_(start),
      log_(options.time_control, start.turn()),
      automatic_draws_(options.automatic_draws) {
  log_.outcome = automatic_outcome(position_, 0);
}

const Position& Game::start_position() const noexcept {
  return log_.history.empty() ? position_ : log_.history.front().before_;
}

std::vector<Move> Game::moves() const {
  std::vector<Move> moves;
  moves.reserve(log_.history.size());
  for (const PlayedMove& played : log_.history) moves.push_back(played.move_);
  return moves;
}

MoveList Game::legal_moves() const noexcept {
  return is_game_over() ? MoveList{} : position_.legal_moves();
}

Result<Move> Game::make_move(Move move) {
  Position trial = position_;
  const Result<void> legal = trial.play(move);
  return legal ? play(move) : play(legal.error());
}

Result<Move> Game::make_move(std::string_view text, const MoveTextOptions& options) {
  return play(parse_move(position_, text, options));
}

Result<Move> Game::make_move(Square from, Square to, std::optional<PieceType> promotion) {
  return play(position_.find_move(from, to, promotion));
}

Result<Move> Game::make_move_between(std::string_view from, std::string_view to,
                                     std::optional<PieceType> promotion) {
  return detail::between_named_squares(from, to, [&](Square origin, Square destination) {
    return make_move(origin, destination, promotion);
  });
}

Result<Move> Game::play(const Result<Move>& found) {
  const bool unreadable = !found && found.error().code() == ErrorCode::invalid_notation;
  if (is_game_over() && !unreadable) return log_.game_over();
  if (!found) return found;

  const Result<void> advanced = advance(log_.with_clock_pressed({position_, *found}));
  if (!advanced) return advanced.error();
  log_.undone.clear();
  return found;
}

Result<void> Game::advance(PlayedMove played) {
  const Move move = played.move_;
  const Square to =
      detail::gesture_target(detail::Access::state(position_), position_.turn(), move);
  // Only the empty board of a game that was moved from refuses.
  const Result<Move> moved = board_.move(current_player(), move.from(), to, move.promotion());
  if (!moved) return moved.error();

  log_.add(std::move(played));
  position_.play_unchecked(move);
  if (auto outcome = automatic_outcome(position_, log_.history.size()))
    log_.finish(std::move(*outcome));
  return {};
}

Result<void> Game::undo() {
  if (Result<void> taken_back = board_.undo(); !taken_back) return taken_back;
  position_ = log_.history.back().before_;
  return log_.undo();
}

Result<void> Game::redo() {
  if (Result<void> possible = log_.require_redo(); !possible) return possible;
  Result<void> advanced = advance(log_.undone.back());
  if (advanced) log_.undone.pop_back();
  return advanced;
}

void Game::spend_time(milliseconds elapsed) {
  if (!log_.clock || is_game_over()) return;
  log_.clock->spend(elapsed);
  if (log_.clock->has_flag_fallen()) end_by_timeout(position_.turn()).value();
}

Result<void> Game::set_time_left(Color color, milliseconds time) {
  return log_.set_time_left(color, time);
}

}  // namespace luft
