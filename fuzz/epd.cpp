#include <luft/pgn/epd_reader.hpp>
#include <sstream>

#include "require.hpp"

using namespace luft;
using namespace luft::fuzz;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::istringstream file{std::string{as_text(data, size)}};
  for (EpdReader reader{file}; const std::optional<Result<Epd>> line = reader.next();) {
    if (!*line) require_readable(line->error());
  }

  const Result<Epd> record = parse_epd(as_text(data, size));
  if (!record) {
    require_readable(record.error());
    return 0;
  }
  const Result<Epd> again =
      parse_epd(to_epd(*record), {.chess960 = record->position().is_chess960()});
  require(again && *again == *record, "a written record reads back the same");

  if (const auto line = record->moves("pv")) {
    Position position = record->position();
    for (const Move move : *line) require(position.play(move).has_value(), "a pv can be played");
  }
  return 0;
}
