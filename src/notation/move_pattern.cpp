#include "notation/move_pattern.hpp"

#include "core/find_move.hpp"
#include "core/refusals.hpp"
#include "core/text.hpp"

namespace luft::detail {
namespace {

Error no_such_piece(const State& state, PieceType type, Bitboard origins) {
  const int first = lowest(origins);
  std::string place;
  if (origins == bit(first)) {
    place = concat(" on ", square_at(first));
  } else if (origins == file_bits(first % 8)) {
    place = concat(" on the ", static_cast<char>('a' + first % 8), "-file");
  } else if (origins == rank_bits(first / 8)) {
    place = concat(" on rank ", first / 8 + 1);
  } else if (origins != all_squares) {
    place = " that could make that move";
  }
  return {ErrorCode::no_piece, concat(side_name(state.turn), " has no ", type, place, ".")};
}

// No candidate can make the move. The one that comes closest has the most useful reason.
Error closest_refusal(const State& state, PieceType type, Bitboard candidates, int to) {
  const auto closeness = [](const Error& error) {
    return error.code() == ErrorCode::wrong_pattern ? 0 : static_cast<int>(error.code());
  };
  const auto refusal_for = [&](int from) {
    if (!has(reach(state, state.turn, type, from), to)) return refuse_destination(state, from, to);
    return refuse_unsafe(state, state.turn, move_to(state, state.turn, type, from, to));
  };

  Bitboard rest = candidates;
  Error closest = refusal_for(pop_lowest(rest));
  while (rest != 0) {
    const int from = pop_lowest(rest);
    Error next = refusal_for(from);
    if (closeness(next) > closeness(closest)) closest = std::move(next);
  }
  if (closest.code() != ErrorCode::wrong_pattern || !has_several(candidates)) return closest;
  return {ErrorCode::wrong_pattern, concat("No ", state.turn, " ", type, " can move to ",
                                           square_at(to), ": ", movement_rule(type), ".")};
}

}  // namespace

Result<Move> resolve(const State& state, const MovePattern& pattern) {
  const Color us = state.turn;
  const int to = pattern.to;
  const bool names_square = !has_several(pattern.origins);
  const int named = lowest(pattern.origins);
  if (!pattern.piece || (names_square && has(state.of(*pattern.piece), named))) {
    return find_move(state, us, named, to, pattern.promotion);
  }

  const PieceType type = *pattern.piece;
  const Bitboard candidates = state.of(us) & state.of(type) & pattern.origins;
  if (candidates == 0) return no_such_piece(state, type, pattern.origins);

  const Bitboard legal =
      legal_origins(state, us, type, pieces_reaching(state, us, type, to) & candidates, to);
  if (legal == 0) return closest_refusal(state, type, candidates, to);
  if (has_several(legal)) {
    return Error{ErrorCode::ambiguous_move,
                 concat("That could be ", describe_pieces(state, legal, "or"),
                        ": add the file or rank that it starts from."),
                 SquareSet::from_bits(legal)};
  }
  return find_move(state, us, lowest(legal), to, pattern.promotion);
}

}  // namespace luft::detail
