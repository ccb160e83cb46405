#pragma once

#include <luft/notation/move_text.hpp>
#include <optional>
#include <vector>

#include "notation/move_pattern.hpp"
#include "pgn/byte_block.hpp"

// The short cut for moves in ordinary SAN. Whatever it does not take goes to `parse_move`.
namespace luft::detail {

// What a word says, apart from any position.
struct PlainMove {
  enum class Kind : std::uint8_t { other, piece, castle_kingside, castle_queenside };

  std::uint64_t spelling = 0;
  Kind kind = Kind::other;
  PieceType piece = PieceType::pawn;
  PieceType promotion = PieceType::pawn;  // none
  std::uint8_t to = 0;
  std::uint8_t origin_files = 0xff;
  std::uint8_t first_origin_rank = 0;
  std::uint8_t last_origin_rank = 7;
  std::uint8_t nag = 0;

  [[nodiscard]] Bitboard origins() const noexcept {
    return file_a * origin_files & all_squares << 8 * first_origin_rank &
           all_squares >> 8 * (7 - last_origin_rank);
  }

  // The one legal move that fits.
  [[nodiscard]] LUFT_INLINE std::optional<Move> resolve(const State& state) const noexcept {
    const Color us = state.turn;
    if (kind != Kind::piece) [[unlikely]] {
      const bool kingside = kind == Kind::castle_kingside;
      return legal_castling(state, us, kingside ? CastlingSide::kingside : CastlingSide::queenside);
    }
    const Bitboard candidates = pieces_reaching(state, us, piece, to) & origins();
    const Bitboard legal = legal_origins(state, us, piece, candidates, to);
    if (legal == 0 || has_several(legal)) [[unlikely]] {
      return std::nullopt;
    }
    return move_to(state, us, piece, lowest(legal), to, promotion);
  }
};

// Games use the same few thousand words again and again. Looking a word up, unlike taking it apart,
// needs no branch that depends on its shape.
class PlainMoveCache {
 public:
  explicit PlainMoveCache(Language language) : language_(language), entries_(1U << index_bits) {}

  // `size` is from 1 to 8.
  LUFT_INLINE const PlainMove& look_up(const char* word, int size) noexcept {
    const std::uint64_t spelling = load_word(word) & ~std::uint64_t{0} >> (64 - 8 * size);
    PlainMove& entry = entries_[spelling * 0xd58c'91e3'4b7a'f629 >> (64 - index_bits)];
    if (entry.spelling != spelling) [[unlikely]] {
      entry = decode({word, word + size});
      entry.spelling = spelling;
    }
    return entry;
  }

 private:
  static constexpr int index_bits = 13;

  [[nodiscard]] PlainMove decode(std::string_view word) const noexcept;

  Language language_;
  std::vector<PlainMove> entries_;
};

// The next word after spaces, a line end and a move number.
struct PlainWord {
  const char* begin;
  int size;  // zero if there is none, or anything unusual comes first
};

LUFT_INLINE PlainWord find_plain_word(const char* at) noexcept {
  const ByteBlock block{at};
  const unsigned blanks = block.up_to<' '>();
  const unsigned dots = block.any_of<'.'>();
  const unsigned digits = block.up_to<'9'>() & ~block.up_to<'/'>();
  const int skipped = std::countr_one(blanks | dots | digits);
  const int size = std::countr_zero((blanks | block.any_of<')'>() | 1U << 31) >> skipped);

  // A blank line may end the game, and digits without a dot may be a result or a null move.
  const unsigned before = (1U << skipped) - 1;
  const unsigned line_feeds = block.any_of<'\n'>() & before;
  const unsigned returns = block.any_of<'\r'>() & before;
  const unsigned unusual = (line_feeds & (line_feeds - 1)) | (returns & (returns - 1)) |
                           (digits & before & ~((digits | dots) >> 1));
  if (unusual != 0) [[unlikely]] {
    return {at, 0};
  }
  return {at + skipped, size};
}

}  // namespace luft::detail
