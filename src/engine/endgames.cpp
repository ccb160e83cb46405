#include "engine/endgames.hpp"

#include "core/board_geometry.hpp"

namespace luft::detail {
namespace {

// In pawns, by the schoolbook count.
int piece_points(const State& state, Color color) noexcept {
  const Bitboard own = state.of(color);
  return 3 * count(own & (state.knights | state.diagonal)) + 5 * count(own & state.orthogonal) +
         count(own & state.diagonal & state.orthogonal);
}

// Rook's pawns cannot drive a king from its corner without a bishop of the corner's colour.
bool is_corner_fortress(const State& state, Color leader) noexcept {
  const Bitboard pawns = state.pawns & state.of(leader);
  if ((pawns & ~file_a) != 0 && (pawns & ~file_h) != 0) return false;
  const int corner = promotion_square(leader, lowest(pawns));
  const Bitboard wrong_bishops = state.of(PieceType::bishop) & ~squares_colored_like(corner);
  return (non_pawn_pieces(state, leader) & ~wrong_bishops) == 0 &&
         distance(state.king(opposite(leader)), corner) <= 1;
}

bool can_force_mate(const State& state, Bitboard own) noexcept {
  const Bitboard bishops = own & state.diagonal;
  const Bitboard knights = own & state.knights;
  return (own & state.orthogonal) != 0 || (bishops != 0 && knights != 0) ||
         ((bishops & light_squares) != 0 && (bishops & ~light_squares) != 0);
}

}  // namespace

bool is_drawn_ending(const State& state, Color leader) noexcept {
  if ((state.pawns & state.of(leader)) != 0) return is_corner_fortress(state, leader);
  const int points = piece_points(state, leader);
  const bool only_knights = (non_pawn_pieces(state, leader) & ~state.knights) == 0;
  return points <= 3 || (only_knights && points == 6) ||
         (points <= 8 && points - piece_points(state, opposite(leader)) <= 3);
}

bool can_escort_pawn(const State& state, Color leader) noexcept {
  const Bitboard pawns = state.pawns & state.of(leader);
  const Bitboard pieces = non_pawn_pieces(state, leader);
  if (pawns == 0 || pieces == 0 || has_several(state.of(opposite(leader)))) return false;
  if ((pawns & ~file_a & ~file_h) != 0) return true;
  const int corner = promotion_square(leader, lowest(pawns));
  return (pieces & state.diagonal & squares_colored_like(corner)) != 0;
}

std::optional<int> bare_king_value(const State& state) noexcept {
  const Color winner = has_several(state.of(Color::white)) ? Color::white : Color::black;
  const Bitboard own = state.of(winner);
  if (has_several(state.of(opposite(winner))) || !can_force_mate(state, own)) return std::nullopt;

  const int king = state.king(opposite(winner));
  // Above what the same material is worth elsewhere, so that the last pawn is always worth taking.
  int value = 1000 + 150 * (piece_points(state, winner) + count(own & state.pawns));
  value -= 30 * (edge_distance(file_of(king)) + edge_distance(rank_of(king)));
  value -= 12 * taxicab_distance(king, state.king(winner));
  if ((own & state.orthogonal) == 0 && !has_several(own & state.diagonal)) {
    // Bishop and knight mate only in a corner of the bishop's colour: away from the other diagonal.
    const bool is_light = (own & state.diagonal & light_squares) != 0;
    value += 60 * gap(file_of(king), is_light ? rank_of(king) : 7 - rank_of(king));
  }
  return winner == Color::white ? value : -value;
}

}  // namespace luft::detail
