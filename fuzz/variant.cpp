// The input is a variant's name, a FEN and a move, each on a line of its own; or else PGN.
#include <algorithm>
#include <luft/pgn/writer.hpp>
#include <luft/variant_pgn.hpp>
#include <luft/variants.hpp>

#include "require.hpp"

using namespace luft::fuzz;
using namespace luft::variants;

namespace {

struct Cannon : Piece {
  Cannon() : Piece('C', "cannon") {}
  [[nodiscard]] Movements movements() const override {
    return slide(0, 1).move_only() + hop(0, 1).capture_only();
  }
};

struct SidesteppingPawn : Pawn {
  [[nodiscard]] Movements movements() const override {
    return Pawn::movements() + leap(0, 1).sideways().move_only();
  }
};

// What no built-in variant has: the largest board, a hop, another pawn, and several rules at once.
Variant largest() {
  Rules rules{.name = "Largest",
              .width = 12,
              .height = 10,
              .start = "rc4k3cr/pppppppppppp/12/12/12/12/12/12/PPPPPPPPPPPP/RC4K3CR w KQkq",
              .promotion_rank = 7,
              .drops = true,
              .checks_to_win = 5};
  rules.add<Cannon>();
  rules.remove('P');
  rules.add<SidesteppingPawn>();
  return Variant::create(rules).value();
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

void require_sound(const Position& position) {
  luft::Warnings warnings;
  const Result<Position> again =
      parse_fen(position.variant(), to_fen(position),
                {.chess960 = position.is_chess960(), .warnings = &warnings});
  require(again && *again == position && warnings.empty(), "a written FEN reads back cleanly");

  const std::vector<Move> moves = position.legal_moves();
  require(moves.size() == position.count_legal_moves(), "counting agrees with listing");
  require(moves.empty() == position.outcome().has_value(), "the game ends when no move is left");
  for (const Move move : moves) {
    Position next = position;
    next.play_unchecked(move);
    require(!next.board().is_check(position.turn()), "the king is safe");
    require(next.is_check() == position.gives_check(move), "a check is foreseen");
  }
}

void require_read_back(const Position& position, Move move) {
  require(position.is_legal(move), "a move that is read is legal");
  for (const std::string& text : {to_san(position, move), to_uci(position, move)}) {
    for (const bool is_strict : {false, true}) {
      require(parse_move(position, text, {.strict_case = is_strict}).value_or(Move{}) == move,
              "a written move reads back the same");
    }
  }
}

// The games of `text` that have no error, in the export format.
std::string rewritten(const std::string& text, const Catalog& catalog) {
  luft::PgnWriter writer;
  for (auto reader = luft::PgnReader::from_text(text, {.variants = &catalog});
       reader.visit_next(writer);) {
    if (writer.error()) require_readable(*writer.error());
  }
  return writer.text();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Catalog catalog = [] {
    Catalog all;
    all.add(largest());
    return all;
  }();
  std::string_view input = as_text(data, size);
  if (input.starts_with('[')) {
    const std::string written = rewritten(std::string{input}, catalog);
    require(rewritten(written, catalog) == written, "a written game reads back the same");
    if (const auto record = parse_pgn(input, catalog); !record) require_readable(record.error());
    return 0;
  }

  const Variant variant = catalog.find(take_line(input)).value_or(chess());
  const Result<Position> read = parse_fen(variant, take_line(input), {.chess960 = size % 4 == 0});
  read ? require_sound(*read) : require_readable(read.error());

  const Position position = read.value_or(variant.start());
  const Result<Move> move =
      parse_move(position, input, {static_cast<luft::Language>(size % 13), size % 2 == 0});
  move ? require_read_back(position, *move) : require_readable(move.error());
  return 0;
}
