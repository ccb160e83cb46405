// Turns, history and the clock. How a game ends is in game_endings.cpp.
#include <luft/variant/game.hpp>

#include "model/game_log.hpp"

namespace luft::variants {

using std::chrono::milliseconds;

std::optional<milliseconds> PlayedMove::time_left() const noexcept {
  return clock_after_ ? std::optional{clock_after_->time_left(before_.turn())} : std::nullopt;
}

Game::Game(const Variant& variant, const GameOptions& options) : Game(variant.start(), options) {}

Game::Game(const Position& start, const GameOptions& options)
    : position_(start),
      log_(options.time_control, start.turn()),
      automatic_draws_(options.automatic_draws) {
  log_.outcome = automatic_outcome(position_);
}

const Position& Game::start_position() const noexcept {
  return log_.history.empty() ? position_ : log_.history.front().position_before();
}

std::vector<Move> Game::legal_moves() const {
  return is_game_over() ? std::vector<Move>{} : position_.legal_moves();
}

std::vector<Move> Game::moves() const {
  std::vector<Move> moves;
  moves.reserve(log_.history.size());
  for (const PlayedMove& played : log_.history) moves.push_back(played.move());
  return moves;
}

Result<Move> Game::make_move(Move move) {
  const Result<void> legal = Position{position_}.play(move);
  return legal ? play(move) : play(legal.error());
}

Result<Move> Game::make_move(std::string_view text, const MoveTextOptions& options) {
  return play(parse_move(position_, text, options));
}

Result<Move> Game::make_move(Square from, Square to, std::optional<char> promotion) {
  return play(position_.find_move(from, to, promotion));
}

Result<Move> Game::play(const Result<Move>& found) {
  if (!found && (!is_game_over() || found.error().code() == ErrorCode::invalid_notation))
    return found;
  if (is_game_over()) return log_.game_over();
  advance(log_.with_clock_pressed({position_, *found}));
  log_.undone.clear();
  return found;
}

void Game::advance(PlayedMove played) {
  // All that calls the variant's functions, which may throw, comes before any change.
  Position next = position_;
  next.play_unchecked(played.move());
  std::optional<Outcome> outcome = automatic_outcome(next);

  plies_by_hash_[std::hash<Position>{}(position_)].push_back(log_.history.size());
  log_.add(std::move(played));
  position_ = next;
  if (outcome) log_.finish(std::move(*outcome));
}

Result<void> Game::undo() {
  if (Result<void> taken_back = log_.undo(); !taken_back) return taken_back;
  position_ = log_.undone.back().position_before();
  plies_by_hash_[std::hash<Position>{}(position_)].pop_back();
  return {};
}

Result<void> Game::redo() {
  if (Result<void> possible = log_.require_redo(); !possible) return possible;
  advance(log_.undone.back());
  log_.undone.pop_back();
  return {};
}

void Game::spend_time(milliseconds elapsed) {
  if (!log_.clock || is_game_over()) return;
  Clock clock = *log_.clock;
  clock.spend(elapsed);
  if (clock.has_flag_fallen()) end_by_timeout(position_.turn()).value();
  log_.clock = std::move(clock);
}

Result<void> Game::set_time_left(Color color, milliseconds time) {
  return log_.set_time_left(color, time);
}

}  // namespace luft::variants
