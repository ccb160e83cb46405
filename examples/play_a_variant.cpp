// Plays a variant against whoever types the moves.
// Its output matches: cannot move to e5.*The computer plays
#include <iostream>
#include <luft/variants.hpp>
#include <random>

using namespace luft::variants;

int main() {
  Game game{capablanca()};
  const Opponent computer = Opponent::create(/*level=*/3, /*seed=*/std::random_device{}()).value();
  std::cout << game.board();
  for (std::string text; !game.is_game_over() && std::getline(std::cin, text);) {
    if (const auto played = game.make_move(text); !played) {
      std::cout << played.error() << '\n';
      continue;
    }
    if (!game.is_game_over()) {
      const Move reply = computer.choose_move(game).value();
      std::cout << "The computer plays " << to_san(game.position(), reply) << ".\n";
      game.make_move(reply).value();
    }
    std::cout << game.board();
  }
  if (game.is_game_over()) std::cout << *game.outcome() << '\n';
}
