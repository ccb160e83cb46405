#include "common/live_game.hpp"

#include <luft/game_pgn.hpp>
#include <utility>

#include "common/failure.hpp"
#include "common/typed_move.hpp"
#include "common/waiting.hpp"

namespace luft::app {

LiveGame::LiveGame(GameRecord record, std::unique_ptr<GameStorage> storage,
                   std::shared_ptr<const MoveChooser> chooser, TimeSource now)
    : RunningGame(std::move(now)),
      record_(std::move(record)),
      storage_(std::move(storage)),
      chooser_(std::move(chooser)),
      clock_notice_(clock_problem_of(pgn())) {
  name_the_engine();
}

std::string LiveGame::notice() const {
  const bool is_to_be_played = !game().is_game_over() && record_.kind() == GameKind::game;
  std::string text;
  for (const auto& part :
       {is_to_be_played ? clock_notice_ : std::nullopt, save_notice(), halt_reason_}) {
    if (part) text += (text.empty() ? "" : " ") + *part;
  }
  return text;
}

Result<void> LiveGame::apply(const Change& wanted) {
  if (Result<void> done = record_.change(wanted); !done) return done;
  name_the_engine();
  resume_computer();
  return {};
}

// A game that goes on is played by the engine at hand. One that is over keeps its names.
void LiveGame::name_the_engine() {
  Players renamed = players();
  renamed.engine = chooser_->engine_name();
  const bool has_false_rating = !renamed.engine.empty() && renamed.rating;
  if (game().is_game_over() || (renamed.engine == players().engine && !has_false_rating)) return;
  if (has_false_rating) renamed.choose_level(renamed.level);
  record_.set_players(renamed);
}

void LiveGame::set_players(const Players& players) {
  record_.set_players(players);
  name_the_engine();
  if (!game().move_history().empty()) save();
}

Result<Move> LiveGame::move(std::string_view text, Language language) {
  const Result<void> done = change([&](Game& game) {
    const auto& history = game.move_history();
    const auto last_move = history.empty() ? std::nullopt : std::optional{history.back().move()};
    const Result<Move> meant = parse_typed_move(game.position(), text, language, last_move);
    // The game's own refusal comes first if it is over.
    if (!meant && !game.is_game_over()) return Result<void>{meant.error()};
    const Result<Move> played = game.make_move(meant.value_or(Move{}));
    return played ? Result<void>{} : played.error();
  });
  if (!done) return done.error();
  clock_notice_.reset();
  return game().move_history().back().move();
}

bool LiveGame::computer_accepts_draw(Color side) const {
  return chooser_->accepts_draw(side, game(), players(), {});
}

Result<void> LiveGame::revise(PgnGame edited) {
  tick();
  Result<void> done = record_.revise(std::move(edited));
  if (done) save();
  return done;
}

std::optional<std::chrono::milliseconds> LiveGame::time_to_flag() const {
  if (!is_clock_running()) return std::nullopt;
  const Clock& clock = *game().clock();
  return clock.delay_left() + clock.time_left(clock.turn());
}

void LiveGame::move_for_computer(Pace pace) {
  tick();
  try {
    act_for_computer(computers_search({}, pace)());
  } catch (const Failure& failure) {
    halt_computer(failure.what());
  }
}

LiveGame::MoveSearch LiveGame::computers_search(StopToken stop, Pace pace) const {
  const bool takes_time = pace == Pace::human && is_clock_running();
  return [chooser = chooser_, game = game(), players = players(), takes_time,
          stop = std::move(stop)]() -> Decision {
    const auto started = std::chrono::steady_clock::now();
    const bool claims_draw = !game.claimable_draws().empty() &&
                             chooser->accepts_draw(game.position().turn(), game, players, stop);
    if (claims_draw) return DrawClaim{};
    if (players.may_resign && chooser->resigns(game, players, stop)) return Resignation{};
    const Move move = chooser->choose_move(game, players, stop);
    if (takes_time) sleep_until(started + chooser->thinking_time(game, players), stop);
    return move;
  };
}

void LiveGame::act_for_computer(Decision decision) {
  const Result<void> done = change([&](Game& game) {
    if (std::holds_alternative<DrawClaim>(decision)) return game.claim_draw();
    if (std::holds_alternative<Resignation>(decision)) return game.resign(game.position().turn());
    const Result<Move> played = game.make_move(std::get<Move>(decision));
    return played ? Result<void>{} : played.error();
  });
  // If its flag fell meanwhile, the game shows that.
  if (!done && !game().is_game_over()) halt_computer(done.error().message());
}

void LiveGame::halt_computer(std::string_view reason) {
  halt_reason_ = "The computer cannot move. " + std::string{reason};
  pause_clock();
}

bool LiveGame::reload() {
  if (save_failure()) return false;
  std::optional<GameRecord> changed = storage_->read_changes();
  if (!changed) return false;
  record_ = std::move(*changed);
  pause_clock();
  clock_notice_ = clock_problem_of(pgn());
  clear_save_notice();
  resume_computer();
  return true;
}

}  // namespace luft::app
