#include "uci/bench.hpp"

#include <array>
#include <luft/engine/engine.hpp>
#include <luft/notation/fen.hpp>

namespace luft::uci {
namespace {

// The start, and positions from the engine's games against itself.
constexpr std::array positions{
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "rnb1kb1r/4pp1p/p2p1np1/qP6/2p5/N1P4N/1P1PPPPP/R1BQKB1R b KQkq - 0 10",
    "1rq1nbkr/5p2/p2pn2p/2P3p1/1P2b2P/3N4/4PPP1/BRQN1BKR b Hh - 1 12",
    "r4r1k/1p1n1bbp/1qpp1ppn/4p3/P4PP1/2N1PNKP/1BPP4/RQ3B1R w - - 1 18",
    "3qr1k1/1p3ppp/2p1b3/1Pb1p3/1p2P3/5PP1/r3N1BP/1R2QR1K w - - 0 23",
    "1b1k1r2/r3n3/1NppP1n1/4p1qp/1PQ1Ppp1/P4PP1/1K1B3P/R4RN1 w - - 1 23",
    "3Q4/1p3rk1/2p2p2/4p1p1/3pB1b1/1P1P1N1p/2qNK2B/8 w - - 2 42",
    "1r6/3n4/8/1p1pk3/1P1p1pp1/1B1P4/4PKP1/R7 w - - 0 36",
    "8/6k1/R5p1/7p/1p2rp1P/1K4P1/5P2/8 w - - 4 51",
    "8/8/6b1/8/2pk1pp1/7p/N6K/8 w - - 4 58",
};

}  // namespace

BenchResult run_bench(int depth) {
  BenchResult result;
  for (const char* const fen : positions) {
    const Analysis analysis = *Engine{}.search(*parse_fen(fen), {.depth = depth});
    result.nodes += analysis.nodes();
    result.elapsed += analysis.elapsed();
  }
  return result;
}

}  // namespace luft::uci
