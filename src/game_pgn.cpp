#include <algorithm>
#include <array>
#include <luft/game_pgn.hpp>

#include "core/text.hpp"
#include "model/time_text.hpp"

namespace luft {
namespace {

using detail::concat;
using detail::StageUnit;

constexpr std::string_view time_forfeit = "time forfeit";

// The standard's values of the Termination tag that mean a decision from outside the game.
constexpr std::array<std::string_view, 5> rulings{"adjudication", "abandoned", "death", "emergency",
                                                  "rules infraction"};

std::string_view termination_of(Ending ending) {
  if (ending == Ending::timeout) return time_forfeit;
  return ending == Ending::ruling ? rulings.front() : "normal";
}

PgnResult result_of(const Outcome& outcome) {
  if (!outcome.winner()) return PgnResult::draw;
  return outcome.winner() == Color::white ? PgnResult::white_wins : PgnResult::black_wins;
}

std::optional<Color> winner_of(PgnResult finished) {
  if (finished == PgnResult::draw) return std::nullopt;
  return finished == PgnResult::white_wins ? Color::white : Color::black;
}

Result<Game> replay(const PgnGame& record, bool automatic_draws) {
  Game game{record.root().position(), {time_control_of(record), automatic_draws}};
  for (const PgnNode* node : record.mainline()) {
    const Color mover = game.position().turn();
    const std::optional<Move> move = node->move();
    if (!move) {
      return Error{ErrorCode::invalid_argument,
                   concat(detail::side_name(mover), " passes at move ",
                          game.position().fullmove_number(), ", which no game allows.")};
    }
    if (const Result<Move> played = game.make_move(*move); !played) return played.error();
    if (const auto time = node->comment().clock(); time && game.clock()) {
      // A clock that shows whole seconds reads zero while a little is left.
      game.set_time_left(mover, std::max(*time, std::chrono::milliseconds{1})).value();
    }
  }
  return game;
}

// Ends `game` in the first way that gives the recorded result.
void conclude(Game& game, const PgnGame& record) {
  const Color turn = game.position().turn();
  const auto attempt = [&](auto end) {
    if (game.is_game_over()) return;
    Game trial = game;
    static_cast<void>(end(trial));  // a refusal leaves no outcome
    if (trial.outcome() && result_of(*trial.outcome()) == record.result()) game = std::move(trial);
  };
  const std::string termination = detail::lower_case(record.tag("Termination").value_or(""));
  if (termination == time_forfeit) {
    attempt([](Game& trial) { trial.spend_time(std::chrono::milliseconds::max()); });
    attempt([&](Game& trial) { return trial.end_by_timeout(turn); });
    attempt([&](Game& trial) { return trial.end_by_timeout(opposite(turn)); });
  } else if (std::find(rulings.begin(), rulings.end(), termination) == rulings.end()) {
    attempt([](Game& trial) { return trial.claim_draw(); });
    attempt(
        [&](Game& trial) { return trial.offer_draw(turn) && trial.accept_draw(opposite(turn)); });
    attempt([&](Game& trial) { return trial.resign(turn); });
    attempt([&](Game& trial) { return trial.resign(opposite(turn)); });
  }
  if (!game.is_game_over()) game.end_by_ruling(winner_of(record.result())).value();
}

// Whether the game went on, or was won, where today's Laws would have drawn it.
bool ignores_automatic_draw(const Result<Game>& game, PgnResult recorded) {
  if (!game) return game.error().code() == ErrorCode::game_over;
  return game->is_game_over() && recorded != PgnResult::unfinished &&
         recorded != result_of(*game->outcome());
}

}  // namespace

// "-", "?" and the like mean that there was no clock, or none that is known.
std::optional<TimeControl> time_control_of(const PgnGame& record) {
  Result<TimeControl> control =
      detail::parse_time_control(record.tag("TimeControl").value_or(""), StageUnit::seconds);
  if (!control) return std::nullopt;
  return std::move(*control);
}

PgnGame to_pgn_game(const Game& game) {
  PgnGame record{game.start_position()};
  PgnNode* node = &record.root();
  for (const PlayedMove& played : game.move_history()) {
    node = node->add(played.move()).value();
    node->comment().set_clock(played.time_left());
  }
  if (const auto& clock = game.clock()) {
    record.set_tag("TimeControl", write_time_control(clock->time_control(), StageUnit::seconds))
        .value();
  }
  if (const auto& outcome = game.outcome()) {
    record.set_result(result_of(*outcome));
    record.set_tag("Termination", termination_of(outcome->ending())).value();
  }
  return record;
}

std::string to_pgn(const Game& game) { return to_pgn(to_pgn_game(game)); }

Result<Game> to_game(const PgnGame& record) {
  if (!record.errors().empty()) return Error{record.errors().front()};
  Result<Game> game = replay(record, true);
  if (ignores_automatic_draw(game, record.result())) game = replay(record, false);
  if (game && record.result() != PgnResult::unfinished) conclude(*game, record);
  return game;
}

}  // namespace luft
