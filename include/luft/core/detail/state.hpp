#pragma once

#include <array>
#include <cstdint>
#include <luft/core/detail/attacks.hpp>
#include <luft/core/move.hpp>
#include <luft/core/piece_type.hpp>
#include <optional>

namespace luft::detail {

// What the rules look at. Setup, Position and Board each hold one; only a Position's is sure to be
// playable. It is small because every move copies it.
struct State {
  std::array<Bitboard, 2> colors{};
  Bitboard pawns = 0;
  Bitboard knights = 0;
  Bitboard diagonal = 0;    // bishops and queens
  Bitboard orthogonal = 0;  // rooks and queens
  Bitboard kings = 0;
  Bitboard castling = 0;  // the rooks that may still castle
  std::uint32_t halfmove_clock = 0;
  std::uint32_t fullmove_number = 1;
  // The square that a pawn has just crossed, or 0. The capture may yet be illegal.
  std::uint8_t en_passant = 0;
  Color turn = Color::white;
  bool chess960 = false;

  [[nodiscard]] constexpr Bitboard of(Color color) const noexcept {
    return colors[static_cast<int>(color)];
  }
  [[nodiscard]] constexpr Bitboard occupied() const noexcept { return colors[0] | colors[1]; }

  [[nodiscard]] constexpr Bitboard of(PieceType type) const noexcept {
    const std::array<Bitboard, 6> by_type{
        pawns, knights, diagonal & ~orthogonal, orthogonal & ~diagonal, diagonal & orthogonal,
        kings};
    return by_type[static_cast<int>(type)];
  }

  // `color` must have a king.
  [[nodiscard]] constexpr int king(Color color) const noexcept { return lowest(kings & of(color)); }

  // These two need a piece on the square.
  [[nodiscard]] constexpr Color color_at(int square) const noexcept {
    return static_cast<Color>(colors[1] >> square & 1);
  }
  [[nodiscard]] constexpr PieceType type_at(int square) const noexcept {
    // The three binary digits of the PieceType.
    const Bitboard ones = knights | (orthogonal & ~diagonal) | kings;
    const Bitboard twos = diagonal ^ orthogonal;
    const Bitboard fours = (diagonal & orthogonal) | kings;
    return static_cast<PieceType>((ones >> square & 1) + 2 * (twos >> square & 1) +
                                  4 * (fours >> square & 1));
  }

  [[nodiscard]] constexpr std::optional<ColoredPiece> piece_at(int square) const noexcept {
    if (!has(occupied(), square)) return std::nullopt;
    return ColoredPiece{color_at(square), type_at(square)};
  }

  LUFT_INLINE constexpr void clear(Bitboard squares) noexcept {
    colors[0] &= ~squares;
    colors[1] &= ~squares;
    pawns &= ~squares;
    knights &= ~squares;
    diagonal &= ~squares;
    orthogonal &= ~squares;
    kings &= ~squares;
  }

  // The square must be empty. Nothing here branches: the type is often unpredictable.
  LUFT_INLINE constexpr void put(Color color, PieceType type, int square) noexcept {
    const auto if_among = [&](unsigned types) {
      return Bitboard{types >> static_cast<int>(type) & 1} << square;
    };
    colors[static_cast<int>(color)] |= bit(square);
    pawns |= if_among(0b000001);
    knights |= if_among(0b000010);
    diagonal |= if_among(0b010100);
    orthogonal |= if_among(0b011000);
    kings |= if_among(0b100000);
  }

  // The rook with which `color` may castle on that side, or nothing.
  [[nodiscard]] constexpr Bitboard castling_rook(Color color, CastlingSide side) const noexcept {
    const Bitboard west_of_king = (kings & of(color)) - 1;
    return castling & of(color) & (side == CastlingSide::queenside ? west_of_king : ~west_of_king);
  }

  [[nodiscard]] constexpr bool has_placement_of(const State& other) const noexcept {
    return colors[0] == other.colors[0] && colors[1] == other.colors[1] && pawns == other.pawns &&
           knights == other.knights && diagonal == other.diagonal && orthogonal == other.orthogonal;
  }

  friend constexpr bool operator==(const State&, const State&) noexcept = default;
};

// The one door through which the library's own code reaches private parts of its public types.
struct Access {
  static constexpr Move move(MoveKind kind, int from, int to) noexcept { return {kind, from, to}; }
  static constexpr MoveKind kind(Move move) noexcept { return move.kind(); }

  template <class Holder>
  static constexpr auto& state(Holder& holder) noexcept {
    return holder.state_;
  }
  template <class Holder>
  static constexpr Holder holding(const State& state) noexcept {
    return Holder{state};
  }
  template <class List>
  static constexpr void resize(List& list, std::size_t size) noexcept {
    list.size_ = size;
  }
};

}  // namespace luft::detail
