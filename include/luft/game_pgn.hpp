#pragma once

#include <luft/model/game.hpp>
#include <luft/pgn/game.hpp>
#include <string>

namespace luft {

/// A game as a record to add tags and comments to: its start, moves and result, and with a clock
/// the TimeControl tag and a `%clk` after each move. PGN has no place for a draw offer, moves to
/// redo, or time spent or set since a player's last move.
[[nodiscard]] PgnGame to_pgn_game(const Game& game);

/// The same as text.
[[nodiscard]] std::string to_pgn(const Game& game);

/// A record's TimeControl tag. Empty if there is none, or none that a `Clock` can run.
[[nodiscard]] std::optional<TimeControl> time_control_of(const PgnGame& record);

/// Replays a record's mainline, with its clocks, to where it can go on or was decided. PGN does not
/// say why a game ended off the board, so that is inferred: a flag fall or a ruling if the
/// Termination tag says so, or else the first of claim, agreement, resignation and ruling that
/// gives the result. Only a mate or a stalemate on the board overrides the recorded result. A game
/// that went on past an automatic draw has `automatic_draws` off. Fails if the mainline has a null
/// move, or the record has errors.
Result<Game> to_game(const PgnGame& record);

}  // namespace luft
