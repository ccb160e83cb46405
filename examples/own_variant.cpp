// A variant of your own, which the computer plays to the end.
// Its output matches: Checkmate
#include <iostream>
#include <luft/variants.hpp>

using namespace luft::variants;

std::optional<Outcome> invade(const Position& position) {
  const Color mover = opposite(position.turn());
  const int far_rank = mover == Color::white ? position.board().height() - 1 : 0;
  if (position.board().king(mover)->rank() != far_rank) return std::nullopt;
  return Outcome::win(mover, "The king has crossed the board.");
}

int main() {
  Rules rules{.name = "Invasion", .width = 5, .height = 6};
  rules.start = "rnbqk/ppppp/5/5/PPPPP/RNBQK w";
  rules.double_step_rank.reset();
  rules.castling.reset();
  rules.drops = true;
  rules.ending = invade;

  Game game{Variant::create(rules).value()};
  const Opponent computer = Opponent::create(2).value();
  while (!game.is_game_over()) game.make_move(computer.choose_move(game).value()).value();
  std::cout << to_movetext(game.start_position(), game.moves()) << '\n' << *game.outcome() << '\n';
}
