#include "common/live_game.hpp"

#include <luft/engine/engine.hpp>

#include "common/failure.hpp"

namespace luft::app {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

LiveGame::LiveGame(SavedGame saved) : saved_(std::move(saved)) {}

bool LiveGame::is_computers_turn() const {
  return !game().is_game_over() && seats().is_computer(game().position().turn());
}

bool LiveGame::waits_for_computer() const {
  return is_computers_turn() && !seats().is_computer(opposite(game().position().turn()));
}

Color LiveGame::human() const {
  const Color turn = game().position().turn();
  return seats().is_computer(turn) ? opposite(turn) : turn;
}

void LiveGame::tick() {
  const auto elapsed = std::chrono::floor<milliseconds>(steady_clock::now() - last_tick_);
  last_tick_ += elapsed;
  // As on the usual servers, the clock starts with the first move.
  if (game().is_game_over() || game().move_history().empty()) return;
  saved_.game.spend_time(elapsed);
  if (game().is_game_over()) save();
}

template <class Change>
auto LiveGame::change(Change apply) {
  tick();
  auto result = apply(saved_.game);
  if (result) save();
  return result;
}

void LiveGame::save() {
  try {
    write_saved_game(saved_, saved_.file);
    save_failure_.reset();
  } catch (const Failure& failure) {
    save_failure_ = failure.what();
  }
  last_tick_ = steady_clock::now();  // a slow disk costs no player time
}

void LiveGame::save_as(const std::filesystem::path& file) {
  if (!is_same_file(file, saved_.file)) require_unused(file);
  write_saved_game(saved_, file);
  saved_.file = file;
  save_failure_.reset();
}

Result<Move> LiveGame::move(std::string_view text, Language language) {
  return change([&](Game& game) { return game.make_move(text, {.language = language}); });
}

void LiveGame::move_for_computer() {
  tick();
  if (!game().claimable_draws().empty() && computer_wants_draw(game().position().turn())) {
    static_cast<void>(claim_draw(std::nullopt));
    return;
  }
  const Move move =
      opponent().choose_move(game().start_position(), moves_played(), thinking_options()).value();
  // Refused only if its flag fell meanwhile, which the game then shows.
  static_cast<void>(change([&](Game& game) { return game.make_move(move); }));
}

Result<void> LiveGame::undo() {
  return change([&](Game& game) {
    Result<void> undone = game.undo();
    if (undone && waits_for_computer() && !game.move_history().empty()) undone = game.undo();
    return undone;
  });
}

Result<void> LiveGame::redo() {
  return change([&](Game& game) {
    Result<void> redone = game.redo();
    if (redone && waits_for_computer() && game.can_redo()) redone = game.redo();
    return redone;
  });
}

Result<void> LiveGame::resign() {
  return change([&](Game& game) { return game.resign(human()); });
}

Result<void> LiveGame::claim_draw(std::optional<Move> announced) {
  return change(
      [&](Game& game) { return announced ? game.claim_draw(*announced) : game.claim_draw(); });
}

Result<void> LiveGame::offer_draw() {
  const Color other = opposite(human());
  Result<void> offered = change([&](Game& game) { return game.offer_draw(human()); });
  if (!offered || !seats().is_computer(other)) return offered;
  return answer_draw_offer(computer_wants_draw(other));
}

Result<void> LiveGame::answer_draw_offer(bool accept) {
  const Color asked = opposite(game().draw_offer().value_or(human()));
  return change(
      [&](Game& game) { return accept ? game.accept_draw(asked) : game.decline_draw(asked); });
}

Result<Move> LiveGame::hint() const {
  if (game().is_game_over()) return Error{ErrorCode::game_over, "The game is over."};
  const Analysis analysis =
      Engine{}.search(game().start_position(), moves_played(), {.nodes = 300'000}).value();
  return analysis.best_move().value();
}

std::vector<Move> LiveGame::moves_played() const {
  std::vector<Move> moves;
  for (const PlayedMove& played : game().move_history()) moves.push_back(played.move());
  return moves;
}

ThinkingOptions LiveGame::thinking_options() const {
  const std::optional<Clock>& clock = game().clock();
  if (!clock) return {};
  const Color turn = clock->turn();
  return {.clock = TimeLeft{clock->remaining(turn) + clock->remaining_delay(),
                            clock->stage(turn).increment() + clock->stage(turn).delay(),
                            clock->moves_to_go(turn)}};
}

Opponent LiveGame::opponent() const {
  return Opponent::create(seats().level, seats().seed).value();
}

bool LiveGame::computer_wants_draw(Color side) const {
  return opponent()
      .accepts_draw(side, game().start_position(), moves_played(), thinking_options())
      .value();
}

}  // namespace luft::app
