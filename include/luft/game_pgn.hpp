#pragma once

#include <luft/model/game.hpp>
#include <luft/pgn/game.hpp>
#include <string>

namespace luft {

/// A game as a record to add tags and comments to: its start, moves and result, and with a clock
/// the TimeControl tag and a `%clk` after each move.
[[nodiscard]] PgnGame to_pgn_game(const Game& game);

/// The same as text.
[[nodiscard]] std::string to_pgn(const Game& game);

/// Replays a record's mainline, with its clocks, to where it can go on or was decided. A result
/// that is not on the board becomes a flag fall if the Termination tag says so, or else a
/// resignation, a claim or an agreement. A game that went on past an automatic draw has
/// `automatic_draws` off. Fails if the mainline has a null move, or the record has errors.
Result<Game> to_game(const PgnGame& record);

}  // namespace luft
