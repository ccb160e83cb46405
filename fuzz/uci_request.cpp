// What an interface sends to luft-uci. The first line is a `position`, and the second a `go`.
#include "require.hpp"
#include "uci/requests.hpp"

using namespace luft;
using namespace luft::fuzz;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view input = as_text(data, size);
  const std::size_t newline = input.find('\n');
  Warnings warnings;
  const Result<uci::GameSoFar> game =
      uci::read_position(uci::split_words(input.substr(0, newline)), size % 2 == 0, warnings);
  if (!game) {
    require(!game.error().message().empty(), "a refusal has a message");
    return 0;
  }
  Position position = game->start;
  for (const Move move : game->played) require(position.play(move).has_value(), "moves are legal");

  const uci::GoRequest request =
      uci::read_go(uci::split_words(input.substr(newline + 1)), game->current, {}, warnings);
  for (const Move move : request.options.moves) {
    require(game->current.is_legal(move), "only legal moves are searched");
  }
  return 0;
}
