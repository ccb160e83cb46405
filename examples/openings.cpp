// Building a book and playing from it, and naming an opening.
// Its output matches: e4 3.*d4 1.*The book plays .*C44 King's Knight
#include <iostream>
#include <luft/luft.hpp>

using namespace luft;

int main() {
  PgnReader reader = PgnReader::from_text("1. e4 e5 1-0\n\n1. e4 c5 1/2-1/2\n\n1. d4 d5 1/2-1/2\n");
  BookBuilder builder{{.depth = 20}};
  while (const auto game = reader.next()) builder.add(*game);
  const Book book = builder.build();

  const Position position;
  for (const BookMove entry : book.moves(position)) {
    std::cout << to_san(position, entry.move()) << ' ' << entry.weight() << '\n';
  }
  if (const auto move = book.choose(position, /*seed=*/42)) {
    std::cout << "The book plays " << to_san(position, *move) << '\n';
  }

  const OpeningTable table =
      OpeningTable::parse("eco\tname\tpgn\nC44\tKing's Knight\t1. e4 e5 2. Nf3 Nc6\n").value();
  const PgnGame game = parse_pgn("1. Nf3 Nc6 2. e4 e5 3. h3 *").value();
  if (const auto opening = table.opening_of(game.last())) {
    std::cout << opening->eco() << ' ' << opening->name() << '\n';
  }
}
