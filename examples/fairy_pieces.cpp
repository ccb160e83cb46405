// Pieces that hop or are written freely, a refusal that names them, and a game saved and read.
// Its output matches: cannon on e8.*Variant "Menagerie".*1. Gd3 Gd6 2. Gd1.*3 moves were read
#include <iostream>
#include <luft/variant_pgn.hpp>
#include <luft/variants.hpp>

using namespace luft::variants;

struct Cannon : Piece {
  Cannon() : Piece('C', "cannon") {}
  Movements movements() const override {
    return slide(0, 1).move_only() + hop(0, 1).capture_only();
  }
};

struct Grasshopper : Piece {
  Grasshopper() : Piece('G', "grasshopper") {}
  Movements movements() const override { return (hop(0, 1) + hop(1, 1)).at_most(1); }
};

// Xiangqi's horse steps straight and then diagonally outwards, and cannot jump.
struct Horse : Piece {
  Horse() : Piece('H', "horse") {}
  Movements movements() const override {
    return freely([](const Board& board, Square from) {
      SquareSet reach;
      for (const Square leg : SquareSet::around(from) - board.pieces()) {
        if (leg.is_light() == from.is_light()) continue;
        for (const Square to : SquareSet::around(leg)) {
          if (from.distance(to) == 2 && to.is_light() == leg.is_light()) reach.insert(to);
        }
      }
      return reach;
    });
  }
};

struct MoveCounter : luft::PgnVisitor {
  bool begin_variant_moves(const Position& /*start*/) override { return true; }
  void variant_move(const Position& /*before*/, std::optional<Move> /*move*/) override { ++moves; }
  int moves = 0;
};

int main() {
  Rules rules{.name = "Menagerie", .start = "chbgkbhc/pppppppp/8/8/8/8/PPPPPPPP/CHBGKBHC w"};
  rules.add<Cannon>();
  rules.add<Grasshopper>();
  rules.add<Horse>();
  const Variant menagerie = Variant::create(rules).value();

  const Position position = parse_fen(menagerie, "k3c3/8/8/8/8/8/2H5/4K3 w").value();
  std::cout << parse_move(position, "He3").error() << '\n';

  Game game{menagerie};
  for (const char* move : {"Gd3", "Gd6", "Gd1"}) game.make_move(move).value();

  Catalog catalog;
  catalog.add(menagerie);
  const std::string text = to_pgn(game).value();
  const Game resumed = parse_pgn(text, catalog).value().game();
  std::cout << text << resumed.board();

  MoveCounter counter;
  luft::PgnReader::from_text(text, {.variants = &catalog}).visit_next(counter);
  std::cout << counter.moves << " moves were read\n";
}
