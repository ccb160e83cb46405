#pragma once

#include "common/command_line.hpp"

// Each adds one subcommand to `luft`, and is defined in the file of that name.
namespace luft::app {

void add_adjudicate(Command luft);
void add_analyse(Command luft);
void add_book(Command luft);
void add_db(Command luft);
void add_diagram(Command luft);
void add_inspect(Command luft);
void add_perft(Command luft);
void add_play(Command luft);
void add_pgn(Command luft);
void add_puzzles(Command luft);
void add_puzzles_sheet(Command puzzles);
void add_review(Command luft);
void add_serve(Command luft);

}  // namespace luft::app
