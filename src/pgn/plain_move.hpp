#pragma once

#include <array>
#include <luft/notation/move_text.hpp>
#include <vector>

#include "notation/move_pattern.hpp"
#include "pgn/byte_block.hpp"

// The short cut for moves in ordinary SAN. Whatever it does not take goes to `parse_move`.
namespace luft::detail {

// Those of `pieces` with nothing between them and `square`. The sliders' tables answer in fewer
// steps, but games wander through all of them, and one cache miss costs more than a whole move.
LUFT_INLINE Bitboard unobstructed(int square, Bitboard pieces, Bitboard occupied) noexcept {
  Bitboard clear = 0;
  while (pieces != 0) {
    const int piece = pop_lowest(pieces);
    clear |= static_cast<Bitboard>((between(square, piece) & occupied) == 0) << piece;
  }
  return clear;
}

// What a move can say of its origin: nothing, a file, or a rank.
inline constexpr std::array<Bitboard, 17> named_origins = [] {
  std::array<Bitboard, 17> origins{all_squares};
  for (int index = 0; index < 8; ++index) {
    origins[1 + index] = file_bits(index);
    origins[9 + index] = rank_bits(index);
  }
  return origins;
}();

// What a word says, apart from any position.
struct alignas(8) PlainMove {
  // The first six are the plain moves of each PieceType, in its order.
  enum class Kind : std::uint8_t {
    pawn,
    knight,
    bishop,
    rook,
    queen,
    king,
    promotion,
    castle_kingside,
    castle_queenside,
    other,
  };

  Kind kind = Kind::other;
  PieceType promotion = PieceType::pawn;
  std::uint8_t to = 0;
  std::uint8_t origin = 0;  // in `named_origins`
  std::uint8_t nag = 0;

  // Plays and returns the one legal move that fits. Otherwise returns `Move{}`.
  LUFT_INLINE Move play(State& state) const noexcept {
    return state.turn == Color::white ? play_as<Color::white>(state) : play_as<Color::black>(state);
  }

 private:
  template <Color Us>
  LUFT_INLINE Move play_as(State& state) const noexcept {
    switch (kind) {
      case Kind::pawn: return play_piece<Us, PieceType::pawn>(state);
      case Kind::knight: return play_piece<Us, PieceType::knight>(state);
      case Kind::bishop: return play_piece<Us, PieceType::bishop>(state);
      case Kind::rook: return play_piece<Us, PieceType::rook>(state);
      case Kind::queen: return play_piece<Us, PieceType::queen>(state);
      case Kind::king: return play_piece<Us, PieceType::king>(state);
      default: return play_rare(state);
    }
  }

  template <Color Us, PieceType Type>
  [[nodiscard]] LUFT_INLINE Bitboard movers(const State& state) const noexcept {
    if constexpr (Type == PieceType::pawn || Type == PieceType::knight || Type == PieceType::king) {
      return pieces_reaching(state, Us, Type, to) & named_origins[origin];
    } else {
      if (has(state.of(Us) | state.kings, to)) return 0;
      const Bitboard rays = (Type != PieceType::rook ? geometry.bishop_rays[to] : 0) |
                            (Type != PieceType::bishop ? geometry.rook_rays[to] : 0);
      return unobstructed(to, rays & state.of(Us) & state.of(Type) & named_origins[origin],
                          state.occupied());
    }
  }

  template <Color Us, PieceType Type>
  LUFT_INLINE Move play_piece(State& state) const noexcept {
    const Bitboard mover = movers<Us, Type>(state);
    const bool may_be_en_passant = Type == PieceType::pawn && to == state.en_passant;
    if (mover == 0 || has_several(mover) || may_be_en_passant) [[unlikely]] {
      return play_rare(state);
    }

    const int king = Type == PieceType::king ? to : state.king(Us);
    const Bitboard enemy = state.of(opposite(Us)) & ~bit(to);
    const Bitboard leapers = (pawn_attacks_from(Us, king) & state.pawns) |
                             (knight_attacks(king) & state.knights) |
                             (Type == PieceType::king ? king_attacks(king) & state.kings : 0);
    const Bitboard sliders = (geometry.bishop_rays[king] & state.diagonal) |
                             (geometry.rook_rays[king] & state.orthogonal);
    const Bitboard occupied = (state.occupied() ^ mover) | bit(to);
    if (((leapers & enemy) | unobstructed(king, sliders & enemy, occupied)) != 0) [[unlikely]] {
      return {};
    }

    const int from = lowest(mover);
    if (Type == PieceType::pawn && to - from == 2 * forward(Us)) {
      apply(state, Us, MoveKind::double_step, from, to);
      return Access::move(MoveKind::double_step, from, to);
    }
    apply(state, Us, static_cast<MoveKind>(Type), from, to);
    return Access::move(static_cast<MoveKind>(Type), from, to);
  }

  // Castling, en passant, promotion, and two pieces of which one may be pinned.
  Move play_rare(State& state) const noexcept;
};

// Games use the same few thousand words again and again. Looking a word up, unlike taking it apart,
// needs no branch that depends on its shape.
class PlainMoveCache {
 public:
  explicit PlainMoveCache(Language language) : language_(language), entries_(1U << index_bits) {}

  // `size` is less than 8.
  LUFT_INLINE const PlainMove& look_up(const char* word, int size) noexcept {
    const std::uint64_t spelling = load_word(word) & (bit(8 * size) - 1);
    Entry& entry = entries_[spelling * 0xd58c'91e3'4b7a'f629 >> (64 - index_bits)];
    if (entry.spelling != spelling) [[unlikely]] {
      entry = {spelling, decode({word, word + size})};
    }
    return entry.move;
  }

 private:
  struct Entry {
    std::uint64_t spelling = 0;
    PlainMove move;
  };
  static constexpr int index_bits = 13;

  [[nodiscard]] PlainMove decode(std::string_view word) const noexcept;

  Language language_;
  std::vector<Entry> entries_;
};

}  // namespace luft::detail
