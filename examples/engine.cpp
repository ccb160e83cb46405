// Analysing a position, and playing against the computer.
// Its output matches: Qg8.*#2.*It plays .*e7e5 has a probability.*declines
#include <iostream>
#include <luft/luft.hpp>

int main() {
  const luft::Position puzzle = luft::parse_fen("r6k/6pp/7N/8/8/1Q6/6PP/7K w - -").value();
  luft::Engine engine;
  const luft::Analysis analysis = engine.search(puzzle, {.depth = 8, .lines = 2}).value();
  for (const luft::Line& line : analysis.lines()) {
    std::cout << luft::to_san(puzzle, line.moves().front()) << ' ' << line.score() << '\n';
  }

  const luft::Opponent computer = luft::Opponent::with_rating(1200, /*seed=*/42).value();
  const luft::Position start;
  const std::vector played{luft::parse_move(start, "e4").value()};
  std::cout << "It plays " << computer.choose_move(start, played).value() << '\n';
  const luft::HumanMove usual = luft::human_moves(1200, start, played).value().front();
  std::cout << usual.move() << " has a probability of " << usual.probability() << '\n';
  const bool agrees = computer.accepts_draw(luft::Color::black, start, played).value();
  std::cout << (agrees ? "It takes a draw.\n" : "It declines a draw.\n");
}
