// Asks Syzygy tables about an ending, and lets the engine use them.
// Its output matches: Distance to zeroing: 0.*Best move: K.*The engine says 0.00
#include <iostream>
#include <luft/engine/engine.hpp>
#include <luft/notation/fen.hpp>
#include <luft/notation/move_text.hpp>
#include <luft/syzygy/tables.hpp>

using namespace luft;

int main(int argc, char** argv) {
  if (argc < 2) {
    std::cerr << "Usage: example-tablebases FOLDER [FEN]\n";
    return 2;
  }
  const char* const folder = argv[1];
  const Position position = parse_fen(argc > 2 ? argv[2] : "8/8/8/4k3/8/8/8/KB6 b - -").value();

  const SyzygyTables tables = SyzygyTables::open(folder).value();
  if (const auto entry = tables.probe(position)) {
    if (entry->wdl_with_clock() == Wdl::win) std::cout << "The side to move wins.\n";
    std::cout << "Distance to zeroing: " << entry->dtz() << '\n';
    if (const auto move = entry->best_move()) {
      std::cout << "Best move: " << to_san(position, *move) << '\n';
    }
  }

  const Analysis analysis = Engine{}.search(position, {.depth = 8, .tablebase = &tables}).value();
  std::cout << "The engine says " << analysis.score() << '\n';

  for (const std::string& sentence : tables.damage()) std::cerr << sentence << '\n';
}
