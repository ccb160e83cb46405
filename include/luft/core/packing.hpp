/// Positions and moves as small numbers, to store or to train on. docs/programmers/toolbox.md gives
/// each layout. They are the same on every machine, and will never change.
#pragma once

#include <array>
#include <cstdint>
#include <luft/core/position.hpp>

namespace luft {

/// A position in 32 bytes.
using PackedPosition = std::array<std::uint8_t, 32>;

/// All that `==` compares, so equal positions give equal bytes. Fails with `limit_exceeded` for
/// more than 32 pieces, or a counter above 999,999,999.
Result<PackedPosition> pack_position(const Position& position);

/// The position again. Fails with `invalid_position` for any bytes that `pack_position()` would not
/// have given.
Result<Position> unpack_position(const PackedPosition& bytes);

/// A move in 16 bits: its squares, its promotion, and whether it castles.
[[nodiscard]] std::uint16_t pack_move(Move move) noexcept;

/// The legal move of `position` that packs to `bits`, or the reason why there is none.
Result<Move> unpack_move(const Position& position, std::uint16_t bits);

/// A move in 16 bits that need no position to be read again, since they hold its piece too.
[[nodiscard]] std::uint16_t pack_whole_move(Move move) noexcept;

/// That move again. Fails with `invalid_argument` if no position has such a move.
Result<Move> unpack_whole_move(std::uint16_t bits);

/// How many planes `planes_of()` gives.
inline constexpr int plane_count = 18;

/// A position as a network's inputs: White's pawns, knights, bishops, rooks, queens and king, and
/// then Black's; all squares if White is to move; all squares for each of the castling rights K, Q,
/// k and q; and the en passant square.
[[nodiscard]] std::array<SquareSet, plane_count> planes_of(const Position& position) noexcept;

/// How many values `move_index()` has.
inline constexpr int move_index_count = 1972;

/// A number below `move_index_count`, such as a network's output needs. No two moves of a position
/// share one: in Chess960, castling differs from the king's step to the same square.
[[nodiscard]] int move_index(Move move) noexcept;

/// The legal move of `position` with that index, or the reason why there is none.
Result<Move> move_at_index(const Position& position, int index);

}  // namespace luft
