#include <luft/variant/pieces.hpp>
#include <luft/variant/position.hpp>
#include <typeinfo>

namespace luft::variants {
namespace {

// By class, since a variant may give the letter to a piece that moves otherwise.
template <class Kind>
SquareSet pieces_of_class(const Board& board) {
  SquareSet squares;
  for (const PieceRef& each : board.variant().rules().pieces) {
    const Piece& piece = *each;
    if (typeid(piece) == typeid(Kind)) squares |= board.pieces(piece.letter());
  }
  return squares;
}

}  // namespace

std::vector<PieceRef> chess_pieces() {
  return {std::make_shared<Pawn>(), std::make_shared<Knight>(), std::make_shared<Bishop>(),
          std::make_shared<Rook>(), std::make_shared<Queen>(),  std::make_shared<King>()};
}

void Rules::remove(char letter) {
  std::erase_if(pieces, [&](const PieceRef& piece) {
    return piece && piece->letter() == detail::to_upper(letter);
  });
}

bool has_mating_material(const Position& position, Color color) {
  if (position.variant().rules().drops) return true;
  const Board& board = position.board();
  const SquareSet kings = pieces_of_class<King>(board);
  const std::optional<Square> their_king = board.king(opposite(color));
  if (their_king && !kings.contains(*their_king)) return true;
  const SquareSet ours = board.pieces(color) - kings;
  if (ours.empty()) return false;
  // A queen beside its king could always capture the piece that gave check.
  const SquareSet hemming = board.pieces(opposite(color)) - kings - pieces_of_class<Queen>(board);
  if (ours.size() == 1 && ours.intersects(pieces_of_class<Knight>(board))) return !hemming.empty();
  const SquareSet bishops = pieces_of_class<Bishop>(board);
  if (!(ours - bishops).empty()) return true;
  const bool on_both_colors =
      bishops.intersects(SquareSet::light()) && bishops.intersects(~SquareSet::light());
  return on_both_colors || !(hemming - bishops - pieces_of_class<Rook>(board)).empty();
}

}  // namespace luft::variants
