// From a record's mainline to a game that can go on, for standard chess and variants alike.
#pragma once

#include <algorithm>
#include <luft/model/game.hpp>
#include <span>

#include "game_pgn_tags.hpp"

namespace luft::detail {

using RecordedTime = std::optional<std::chrono::milliseconds>;

template <class AnyMove>
struct RecordedLine {
  std::vector<std::optional<AnyMove>> moves;  // empty for a null move
  std::vector<RecordedTime> times;            // what the mover had left after each
};

// The clock that a record's game can go on with, and how that falls short of the record.
struct ResumedClock {
  std::optional<TimeControl> control;
  std::optional<std::string> problem;
};

ResumedClock resumed_clock(const PgnGame& header, Color first_turn,
                           std::span<const RecordedTime> times);

template <class AnyGame, class AnyMove>
Result<AnyGame> replay(AnyGame game, const RecordedLine<AnyMove>& line) {
  for (std::size_t ply = 0; ply < line.moves.size(); ++ply) {
    const Color mover = game.position().turn();
    if (!line.moves[ply]) {
      return Error{ErrorCode::invalid_argument,
                   concat(side_name(mover), " passes at move ", game.position().fullmove_number(),
                          ", which no game allows.")};
    }
    if (const auto played = game.make_move(*line.moves[ply]); !played) return played.error();
    if (line.times[ply] && game.clock()) {
      // A clock that shows whole seconds reads zero while a little is left.
      game.set_time_left(mover, std::max(*line.times[ply], std::chrono::milliseconds{1})).value();
    }
  }
  return game;
}

template <class AnyGame, class AnyPosition, class AnyMove>
Result<AnyGame> resume(const PgnGame& header, const AnyPosition& start,
                       const RecordedLine<AnyMove>& line) {
  const std::optional<TimeControl> control =
      resumed_clock(header, start.turn(), line.times).control;
  Result<AnyGame> game = replay(AnyGame{start, {control, true}}, line);
  if (ignores_automatic_draw(game, header.result())) {
    game = replay(AnyGame{start, {control, false}}, line);
  }
  if (game && !game->is_game_over() && header.result() != PgnResult::unfinished) {
    conclude(*game, header);
  }
  return game;
}

}  // namespace luft::detail
