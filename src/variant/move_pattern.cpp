#include "variant/move_pattern.hpp"

#include <algorithm>

#include "variant/generate.hpp"
#include "variant/reach.hpp"
#include "variant/refusals.hpp"

namespace luft::variants::detail {
namespace {

SquareSet origins_among(const std::vector<Move>& moves, SquareSet pieces, Square to) {
  SquareSet origins;
  for (const Move move : moves) {
    if (move.to() == to && move.from() && !move.is_castling()) origins.insert(*move.from());
  }
  return origins & pieces;
}

// Those of `pieces` that would get there on an empty board.
SquareSet aligned_with(const Board& board, SquareSet pieces, Square to) {
  SquareSet aligned;
  for (const Square from : pieces) {
    const Cell& cell = kind_on(board, from).cells[color_on(board, from)][from.index()];
    const Targets unblocked = compiled_targets(cell, {});
    const Targets present = targets_from(board, from);
    SquareSet reached = unblocked.quiet | unblocked.capturing | present.quiet | present.capturing;
    for (const Ray& ray : cell.hops) reached |= ray.squares;
    if (reached.contains(to)) aligned.insert(from);
  }
  return aligned;
}

// The pieces that the text may mean. A pawn that captures names its file, so "e4" is never dxe4.
SquareSet candidates(const Position& position, const MovePattern& pattern) {
  const Board& board = position.board();
  const SquareSet pieces = board.pieces(position.turn(), *pattern.piece) & pattern.origins;
  const bool is_bare_pawn_move = Access::tables(board).kind(*pattern.piece).is_pawn &&
                                 pattern.piece == 'P' && pattern.origins == SquareSet::all();
  if (!is_bare_pawn_move || pattern.says_capture) return pieces;
  SquareSet quiet;
  for (const Square from : pieces) {
    const bool is_ahead = from.file() == pattern.to.file();
    if (is_ahead || targets_from(board, from).quiet.contains(pattern.to)) quiet.insert(from);
  }
  return quiet;
}

// The reason is that of the piece that comes closest to making the move.
Error refuse_candidates(const Position& position, const MovePattern& pattern, SquareSet pieces) {
  const Board& board = position.board();
  if (const std::optional<Outcome> ended = position.outcome()) return refuse_after(*ended);
  std::vector<Move> possible;
  list_possible_moves(position, possible);
  for (const SquareSet closest :
       {origins_among(possible, pieces, pattern.to), aligned_with(board, pieces, pattern.to),
        pieces.size() == 1 ? pieces : SquareSet{}}) {
    if (!closest.empty())
      return refuse_move(position, *closest.begin(), pattern.to, pattern.promotion);
  }
  const std::string& name = Access::tables(board).kind(*pattern.piece).piece->name();
  const bool has_one = board.pieces(position.turn(), *pattern.piece).intersects(pattern.origins);
  if (has_one) {
    return refusal(ErrorCode::wrong_pattern,
                   concat("No ", position.turn(), ' ', name, " can move to ", pattern.to, "."));
  }
  return refusal(ErrorCode::no_piece,
                 concat(side_name(position.turn()), " has no ", name,
                        pattern.origins == SquareSet::all() ? "." : " there."));
}

}  // namespace

Result<Move> resolve(const Position& position, const MovePattern& pattern) {
  const Board& board = position.board();
  if (pattern.is_drop) return position.find_drop(*pattern.piece, pattern.to);
  if (!pattern.piece)
    return position.find_move(*pattern.origins.begin(), pattern.to, pattern.promotion);
  if (!Access::tables(board).has_kind(*pattern.piece)) return refuse_letter(board, *pattern.piece);
  if (!board.squares().contains(pattern.to)) return refuse_square(board, pattern.to);

  const SquareSet pieces = candidates(position, pattern);
  // With its origin, a king's move may be castling: "Ke1-g1".
  if (pattern.origins.size() == 1 && !pieces.empty()) {
    return position.find_move(*pieces.begin(), pattern.to, pattern.promotion);
  }
  const std::vector<Move> legal_moves = position.legal_moves();
  const SquareSet able = origins_among(legal_moves, pieces, pattern.to);
  if (able.size() > 1) {
    return refusal(ErrorCode::ambiguous_move,
                   concat(the(board, able, "or"), " could move to ", pattern.to, ": say which."),
                   able);
  }
  if (able.empty()) return refuse_candidates(position, pattern, pieces);
  const Square from = *able.begin();
  for (const Move move : legal_moves) {
    const bool fits = move.from() == from && move.to() == pattern.to && !move.is_castling();
    if (fits && move.promotion() == pattern.promotion) return move;
  }
  return refuse_move(position, from, pattern.to, pattern.promotion);
}

}  // namespace luft::variants::detail
