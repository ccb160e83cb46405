// The input is a FEN, a newline, and a move.
#include <luft/notation/fen.hpp>
#include <luft/notation/move_words.hpp>

#include "require.hpp"

using namespace luft;
using namespace luft::fuzz;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view input = as_text(data, size);
  const std::size_t newline = input.find('\n');
  const Position position = parse_fen(input.substr(0, newline)).value_or(Position::initial());
  const MoveTextOptions options{static_cast<Language>(size % 13), size % 2 == 0};

  if (const Result<Move> spoken = parse_move_words(position, input.substr(newline + 1))) {
    require(parse_move_words(position, to_words(position, *spoken)).value_or(Move{}) == *spoken,
            "a move in words reads back the same");
  } else {
    require_readable(spoken.error());
  }

  const Result<Move> move = parse_move(position, input.substr(newline + 1), options);
  if (const std::string spaced = ' ' + std::string{input.substr(newline + 1)}; spaced.size() < 10) {
    require(parse_move(position, spaced, options).value_or(Move{}) == move.value_or(Move{}),
            "plain SAN is read as any other spelling");
  }
  if (!move) {
    require_readable(move.error());
    return 0;
  }
  require(position.legal_moves().contains(*move), "a move that is read is legal");
  for (const std::string& text :
       {to_san(position, *move, options.language), to_lan(position, *move, options.language),
        to_uci(position, *move)}) {
    require(parse_move(position, text, options).value_or(Move{}) == *move,
            "a written move reads back the same");
  }
  return 0;
}
