#pragma once

#include <luft/core/position.hpp>
#include <random>

namespace luft::test {

// Positions with locked pawns and a few pieces among them. Random games never get to these, and
// they are where a proof of unwinnability could go wrong.
class CrampedPositions {
 public:
  explicit CrampedPositions(std::uint32_t seed) : random_(seed) {}

  Position next() {
    while (true) {
      if (const Result<Position> position = Position::from_setup(attempt())) return *position;
    }
  }

 private:
  int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }
  Color any_color() { return below(2) == 0 ? Color::white : Color::black; }

  Setup attempt() {
    Setup setup;
    const auto put = [&](Color color, PieceType type, int index) {
      const Square square = Square::from_index_unchecked(index);
      if (!setup.piece_at(square)) setup.set_piece(square, ColoredPiece{color, type});
    };
    int rank = 1 + below(5);
    for (int file = 0; file < 8; ++file) {
      rank = std::clamp(rank + below(3) - 1, 1, 5);
      if (below(4) == 0) continue;
      put(Color::white, PieceType::pawn, 8 * rank + file);
      put(Color::black, PieceType::pawn, 8 * rank + 8 + file);
    }
    for (int pawns = below(3); pawns > 0; --pawns) put(any_color(), PieceType::pawn, 8 + below(48));
    for (int pieces = below(4); pieces > 0; --pieces) {
      const auto type = below(3) != 0 ? PieceType::bishop : static_cast<PieceType>(1 + below(4));
      put(any_color(), type, below(64));
    }
    put(Color::white, PieceType::king, below(4) == 0 ? below(64) : below(16));
    put(Color::black, PieceType::king, below(4) == 0 ? below(64) : 48 + below(16));
    setup.set_turn(any_color());
    return setup;
  }

  std::mt19937 random_;
};

}  // namespace luft::test
