#include <algorithm>
#include <luft/collection/criteria.hpp>
#include <luft/core/printable.hpp>
#include <luft/notation/fen.hpp>
#include <luft/pgn/reader.hpp>

#include "notation/words.hpp"
#include "pgn/written_result.hpp"

namespace luft {

std::optional<PgnResult> parse_pgn_result(std::string_view text) {
  return detail::parse_result(text);
}

std::span<const Ending> board_endings() noexcept {
  static constexpr std::array endings{Ending::checkmate,
                                      Ending::stalemate,
                                      Ending::insufficient_material,
                                      Ending::dead_position,
                                      Ending::threefold_repetition,
                                      Ending::fivefold_repetition,
                                      Ending::fifty_moves,
                                      Ending::seventy_five_moves};
  return endings;
}

Result<PositionPattern> PositionPattern::from_fen(std::string_view fen) {
  int fields = 0;
  for (std::string_view rest = fen; !detail::take_word(rest).empty();) ++fields;
  Result<Position> position = parse_fen(fen);
  if (!position && fields == 1) {
    // The pieces alone may stand so that it can only be Black's move.
    if (Result<Position> blacks = parse_fen(std::string{fen} + " b")) position = blacks;
  }
  if (!position) return position.error();
  PositionPattern pattern{*position};
  pattern.fields_ = fields;
  return pattern;
}

Result<PositionPattern> PositionPattern::parse(std::string_view text, Language language) {
  if (std::count(text.begin(), text.end(), '/') > 1) return from_fen(text);
  // After a tag, a word that is no move is an error and not a title.
  const Result<PgnGame> line =
      parse_pgn("[Event \"?\"] " + std::string{text} + " *", {.language = language});
  if (!line) {
    const std::string& placed = line.error().message();
    return line.error().with_message(placed.substr(placed.find(": ") + 2));
  }
  if (line->root().next() == nullptr) {
    return Error{ErrorCode::invalid_notation,
                 quoted_excerpt(text) + " is neither a FEN nor moves."};
  }
  return PositionPattern{line->last().position()};
}

bool PositionPattern::matches(const Position& position) const noexcept {
  const auto agree = [&](auto... kinds) {
    return ((position.pieces(kinds) == position_.pieces(kinds)) && ...);
  };
  return agree(Color::white, Color::black, PieceType::pawn, PieceType::knight, PieceType::bishop,
               PieceType::rook, PieceType::queen) &&
         (fields_ < 2 || position.turn() == position_.turn()) &&
         (fields_ < 3 || position.castling_rooks() == position_.castling_rooks()) &&
         (fields_ < 4 || position.en_passant() == position_.en_passant());
}

}  // namespace luft
