#include "cli/commands.hpp"
#include "cli/pgn/commands.hpp"

namespace luft::app {

void add_pgn(Command luft) {
  const Command pgn =
      luft.subcommand("pgn", "Check, filter and convert files of games",
                      "luft pgn check games.pgn\n"
                      "luft pgn export --player Morphy -o morphy.pgn games.pgn.zst");
  add_pgn_check(pgn);
  add_pgn_export(pgn);
}

}  // namespace luft::app
