#include "cli/play/live_variant.hpp"

namespace luft::app {

LiveVariant::LiveVariant(SavedVariant saved, const Players& players)
    : RunningGame(std::chrono::steady_clock::now), saved_(std::move(saved)) {
  seat(players);
}

std::string LiveVariant::notice() const {
  return save_notice().value_or(game().is_game_over() ? "" : saved_.clock_problem.value_or(""));
}

void LiveVariant::set_players(const Players& players) {
  seat(players);
  if (!game().move_history().empty()) save();
}

Result<void> LiveVariant::move(std::string_view text) {
  return change([&](variants::Game& game) {
    const Result<variants::Move> played = game.make_move(text);
    return played ? Result<void>{} : played.error();
  });
}

void LiveVariant::move_for_computer() {
  tick();
  if (game().is_game_over()) return;
  const variants::Position& position = game().position();
  const bool claims_draw =
      !game().claimable_draws().empty() && computer_accepts_draw(position.turn());
  const Result<void> done = claims_draw ? claim_draw(std::nullopt)
                                        : move(to_uci(position, *opponent().choose_move(game())));
  // If its flag fell meanwhile, the game shows that.
  if (!done && !game().is_game_over()) throw Failure{ExitStatus::bad_input, done.error().message()};
}

Result<void> LiveVariant::apply(const Change& wanted) {
  Result<void> done = wanted(saved_.game);
  if (done) saved_.clock_problem.reset();
  return done;
}

bool LiveVariant::computer_accepts_draw(Color side) const {
  return opponent().accepts_draw(side, game()).value_or(false);
}

// Only the built-in search plays variants, and it has levels and no ratings.
void LiveVariant::seat(const Players& players) {
  players_ = {players.computer, players.level, players.seed};
  write_player_tags(saved_.header, players_);
}

variants::Opponent LiveVariant::opponent() const {
  return variants::Opponent::create(players_.level, players_.seed).value();
}

}  // namespace luft::app
