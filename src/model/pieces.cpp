// How each piece moves: its directions, how far it goes along them, and the squares that this
// reaches on a given board. The last comes from the tables that the move generator also uses.
#include <luft/model/board.hpp>

#include "core/single_move.hpp"
#include "model/board_errors.hpp"

namespace luft {
namespace {

using namespace detail;

constexpr int to_the_edge = 7;

constexpr Direction north{0, 1};
constexpr Direction north_east{1, 1};
constexpr Direction east{1, 0};
constexpr Direction south_east{1, -1};
constexpr Direction south{0, -1};
constexpr Direction south_west{-1, -1};
constexpr Direction west{-1, 0};
constexpr Direction north_west{-1, 1};

std::vector<Direction> all_around() {
  return {north, north_east, east, south_east, south, south_west, west, north_west};
}

Bitboard occupied(const Board& board) { return Access::state(board).occupied(); }

}  // namespace

// Pawn

std::vector<Direction> Pawn::movements() const {
  if (color() == Color::white) return {north, north_west, north_east};
  return {south, south_west, south_east};
}

int Pawn::range(Direction direction) const noexcept {
  const bool on_starting_rank = has(relative_rank(color(), 1), position().index());
  return direction.files() == 0 && on_starting_rank ? 2 : 1;
}

SquareSet Pawn::reach(const Board& board) const noexcept {
  const int from = position().index();
  return SquareSet::from_bits(pawn_advances(color(), from, occupied(board)) |
                              pawn_captures(Access::state(board), color(), from));
}

Result<PieceRef> Pawn::promote(Square to, PieceType choice, Board& board) const {
  if (!board.contains(*this)) return not_on_board(*this);
  const Result<Move> moved = board.move_piece(position(), to, choice);
  if (!moved) return moved.error();
  return board[to];
}

bool Pawn::just_advanced_two(const Board& board) const noexcept {
  const std::optional<Move> last = board.last_move();
  const bool by_move =
      last && last->to() == position() && Access::kind(*last) == MoveKind::double_step;
  const Bitboard crossed = en_passant_target(Access::state(board), opposite(color()));
  return board.contains(*this) &&
         (by_move || has(shift(crossed, forward(color())), position().index()));
}

// Knight

std::vector<Direction> Knight::movements() const {
  return {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};
}

int Knight::range(Direction /*direction*/) const noexcept { return 1; }

SquareSet Knight::reach(const Board& /*board*/) const noexcept {
  return SquareSet::from_bits(knight_attacks(position().index()));
}

// Bishop

std::vector<Direction> Bishop::movements() const {
  return {north_east, south_east, south_west, north_west};
}

int Bishop::range(Direction /*direction*/) const noexcept { return to_the_edge; }

SquareSet Bishop::reach(const Board& board) const noexcept {
  return SquareSet::from_bits(bishop_attacks(position().index(), occupied(board)));
}

// Rook

std::vector<Direction> Rook::movements() const { return {north, east, south, west}; }

int Rook::range(Direction /*direction*/) const noexcept { return to_the_edge; }

SquareSet Rook::reach(const Board& board) const noexcept {
  return SquareSet::from_bits(rook_attacks(position().index(), occupied(board)));
}

bool Rook::can_castle(const Board& board) const noexcept {
  return board.contains(*this) && has(Access::state(board).castling, position().index());
}

// Queen

std::vector<Direction> Queen::movements() const { return all_around(); }

int Queen::range(Direction /*direction*/) const noexcept { return to_the_edge; }

SquareSet Queen::reach(const Board& board) const noexcept {
  return SquareSet::from_bits(queen_attacks(position().index(), occupied(board)));
}

// King

std::vector<Direction> King::movements() const { return all_around(); }

int King::range(Direction /*direction*/) const noexcept { return 1; }

SquareSet King::reach(const Board& /*board*/) const noexcept {
  return SquareSet::from_bits(king_attacks(position().index()));
}

SquareSet King::special_moves(const Board& board) const noexcept {
  const State& state = Access::state(board);
  SquareSet targets;
  for (const CastlingSide side : {CastlingSide::kingside, CastlingSide::queenside}) {
    if (const auto castling = legal_castling(state, color(), side)) {
      targets.insert(gesture_target(state, color(), *castling));
    }
  }
  return targets;
}

bool King::can_castle(const Board& board) const noexcept {
  return can_castle(board, CastlingSide::kingside) || can_castle(board, CastlingSide::queenside);
}

bool King::can_castle(const Board& board, CastlingSide side) const noexcept {
  return board.contains(*this) && Access::state(board).castling_rook(color(), side) != 0;
}

}  // namespace luft
