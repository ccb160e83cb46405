// Chess with a new piece in place of the queen.
// Its output matches: Checkmate. White wins
#include <iostream>
#include <luft/variants.hpp>

using namespace luft::variants;

struct Archbishop : Piece {
  Archbishop() : Piece('A', "archbishop") {}
  Movements movements() const override { return slide(1, 1) + leap(1, 2); }
};

int main() {
  Rules rules{.name = "Archbishops", .start = "rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR w KQkq"};
  rules.add<Archbishop>();
  rules.promotions = "ARBN";
  Game game{Variant::create(rules).value()};
  for (const char* move : {"Ac3", "Ac6", "Ad5", "h6", "Axc7"}) game.make_move(move).value();
  std::cout << game.board() << game.outcome().value() << '\n';
}
