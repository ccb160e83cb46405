#include <luft/core/packing.hpp>

#include "core/rays.hpp"
#include "core/single_move.hpp"
#include "core/text.hpp"

namespace luft {
namespace {

using namespace detail;

// The values of the top four bits. A promotion has its PieceType, from knight 1 to queen 4.
constexpr int plain = 0;
constexpr int castling = 5;

constexpr std::uint16_t packed(int from, int to, int special) noexcept {
  return static_cast<std::uint16_t>(to | from << 6 | special << 12);
}

// Every move that any position could have, in the order of the indices. Castling is listed from the
// e-file, wherever the king starts.
constexpr auto indexed_moves = [] {
  std::array<std::uint16_t, move_index_count> moves{};
  std::size_t index = 0;
  const auto add = [&](int from, Bitboard targets, int special) {
    while (targets != 0) moves.at(index++) = packed(from, pop_lowest(targets), special);
  };
  for (int from = 0; from < 64; ++from) {
    add(from, slide(from, bishop_lines) | slide(from, rook_lines) | knight_leaps(from), plain);
  }
  for (int piece = 1; piece <= 4; ++piece) {
    for (int from = 8; from < 16; ++from) add(from, king_steps(from) & rank_1, piece);
    for (int from = 48; from < 56; ++from) add(from, king_steps(from) & rank_8, piece);
  }
  for (const int king : {4, 60}) add(king, bit(king - 2) | bit(king + 2), castling);
  return moves;
}();
static_assert(indexed_moves.back() == packed(60, 62, castling));

constexpr auto indices = [] {
  std::array<std::uint16_t, (castling + 1) << 12> by_packed_move{};
  for (std::uint16_t index = 0; index < move_index_count; ++index) {
    by_packed_move[indexed_moves[index]] = index;
  }
  return by_packed_move;
}();

// Whether the move has a shape that its kind can have, on some board.
bool is_possible(MoveKind kind, int from, int to) noexcept {
  for (const Color us : {Color::white, Color::black}) {
    const int rank = us == Color::white ? from / 8 : 7 - from / 8;
    const Bitboard step = pawn_steps(us, bit(from), 0);
    const Bitboard captures = pawn_attacks(us, bit(from));
    Bitboard targets = rank == 6 ? step | captures : 0;  // for a promotion
    if (kind <= MoveKind::king) targets = attacks_of(us, static_cast<PieceType>(kind), from, 0);
    if (kind == MoveKind::pawn) targets = rank >= 1 && rank <= 5 ? step | captures : 0;
    if (kind == MoveKind::double_step) targets = pawn_double_steps(us, step, 0);
    if (kind == MoveKind::en_passant) targets = rank == 4 ? captures : 0;
    if (const auto side = Access::move(kind, from, to).castling_side()) {
      targets = rank == 0 ? bit(castled_king_square(us, *side)) : 0;
    }
    if (kind <= MoveKind::promote_queen && has(targets, to)) return true;
  }
  return false;
}

}  // namespace

std::uint16_t pack_move(Move move) noexcept {
  const int promotion = static_cast<int>(move.promotion().value_or(PieceType::pawn));
  return packed(move.from().index(), move.to().index(), move.is_castling() ? castling : promotion);
}

Result<Move> unpack_move(const Position& position, std::uint16_t bits) {
  const Square to = square_at(bits & 63);
  const Square from = square_at(bits >> 6 & 63);
  const int special = bits >> 12;
  if (special <= castling) {
    const auto promotion =
        special == plain ? std::nullopt : std::optional{static_cast<PieceType>(special)};
    const CastlingSide side = to.file() > 3 ? CastlingSide::kingside : CastlingSide::queenside;
    Result<Move> move = special == castling ? position.find_castling(side)
                                            : position.find_move(from, to, promotion);
    if (!move || pack_move(*move) == bits) return move;
  }
  return Error{ErrorCode::invalid_argument, concat(bits, " is no packed move of this position.")};
}

std::uint16_t pack_whole_move(Move move) noexcept {
  return packed(move.from().index(), move.to().index(), static_cast<int>(Access::kind(move)));
}

Result<Move> unpack_whole_move(std::uint16_t bits) {
  const auto kind = static_cast<MoveKind>(bits >> 12);
  if (is_possible(kind, bits >> 6 & 63, bits & 63))
    return Access::move(kind, bits >> 6 & 63, bits & 63);
  return Error{ErrorCode::invalid_argument, concat(bits, " is no packed move.")};
}

int move_index(Move move) noexcept {
  if (!move.is_castling()) return indices[pack_move(move)];
  return indices[packed(8 * move.to().rank() + 4, move.to().index(), castling)];
}

Result<Move> move_at_index(const Position& position, int index) {
  if (index < 0 || index >= move_index_count) {
    return Error{ErrorCode::invalid_argument, concat("A move's index is from 0 to ",
                                                     move_index_count - 1, ", not ", index, ".")};
  }
  const std::uint16_t bits = indexed_moves[index];
  if (bits >> 12 != castling) return unpack_move(position, bits);
  return unpack_move(position, packed(position.king(position.turn()).index(), bits & 63, castling));
}

}  // namespace luft
