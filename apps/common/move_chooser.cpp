#include "common/move_chooser.hpp"

#include <luft/engine/engine.hpp>
#include <luft/engine/opponent.hpp>
#include <luft/game_engine.hpp>

namespace luft::app {
namespace {

Opponent opponent_of(const Players& players) {
  return Opponent::with_rating(players.rating.value_or(*rating_of_level(players.level)),
                               players.seed)
      .value();
}

ThinkingOptions thinking_options(const Game& game, const StopToken& stop) {
  ThinkingOptions options{.stop = stop};
  if (game.clock()) options.clock = to_search_clock(*game.clock());
  return options;
}

}  // namespace

std::unique_ptr<Analyser> EngineChooser::make_analyser() const {
  return std::make_unique<Engine>();
}

Move EngineChooser::choose_move(const Game& game, const Players& players,
                                const StopToken& stop) const {
  return opponent_of(players)
      .choose_move(game.start_position(), game.moves(), thinking_options(game, stop))
      .value();
}

bool EngineChooser::accepts_draw(Color side, const Game& game, const Players& players,
                                 const StopToken& stop) const {
  return opponent_of(players)
      .accepts_draw(side, game.start_position(), game.moves(), thinking_options(game, stop))
      .value();
}

bool EngineChooser::resigns(const Game& game, const Players& players, const StopToken& stop) const {
  return opponent_of(players)
      .resigns(game.start_position(), game.moves(), thinking_options(game, stop))
      .value();
}

std::chrono::milliseconds EngineChooser::thinking_time(const Game& game,
                                                       const Players& players) const {
  // Nobody likes to wait minutes for a machine, however slow the game.
  constexpr std::chrono::milliseconds longest{15'000};
  if (!game.clock() || !players.engine.empty()) return {};
  const SearchClock clock = to_search_clock(*game.clock());
  return std::min(
      opponent_of(players).thinking_time(clock, game.start_position(), game.moves()).value(),
      longest);
}

}  // namespace luft::app
