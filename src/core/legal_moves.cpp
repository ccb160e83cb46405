#include <bit>
#include <luft/core/position.hpp>

#include "core/counting.hpp"

#if defined(__AVX512VBMI2__) && defined(__AVX512BW__)
#include <immintrin.h>
#define LUFT_COMPRESS 1
#endif

namespace luft {
namespace {

using namespace detail;

// A move's bits are a linear function of its squares. So every move of one set is
// `base + stride * to`, where `base` is what the move would be if it landed on square 0.
struct MoveSeries {
  std::uint16_t base;
  std::uint16_t stride;
};

constexpr std::uint16_t bits_of(MoveKind kind, int from, int to) noexcept {
  return std::bit_cast<std::uint16_t>(Access::move(kind, from, to));
}

#ifdef LUFT_COMPRESS

// Writes 16 moves, of which those past the set's size are rubbish. No set holds more than 14.
LUFT_INLINE Move* write(Move* out, MoveSeries series, Bitboard targets) noexcept {
  static constexpr auto indices = [] {
    BySquare<std::uint8_t> squares{};
    for (std::uint8_t square = 0; square < 64; ++square) squares[square] = square;
    return squares;
  }();
  const __m512i packed = _mm512_maskz_compress_epi8(targets, _mm512_loadu_si512(indices.data()));
  using Moves = std::uint16_t __attribute__((vector_size(32)));
  const auto to =
      std::bit_cast<Moves>(_mm256_cvtepu8_epi16(_mm512_maskz_extracti32x4_epi32(0xf, packed, 0)));
  const Moves moves = to * series.stride + series.base;
  __builtin_memcpy(static_cast<void*>(out), &moves, sizeof moves);
  return out + count(targets);
}

#else

LUFT_INLINE Move* write(Move* out, MoveSeries series, Bitboard targets) noexcept {
  while (targets != 0) {
    *out++ = std::bit_cast<Move>(
        static_cast<std::uint16_t>(series.base + series.stride * pop_lowest(targets)));
  }
  return out;
}

#endif

template <bool CapturesOnly>
struct ListSink : KindedSink<ListSink<CapturesOnly>> {
  static constexpr bool captures_only = CapturesOnly;
  Move* out;

  template <MoveKind Kind>
  LUFT_INLINE void piece_moves(int from, Bitboard targets) noexcept {
    out = write(out, {bits_of(Kind, from, 0), 1}, targets);
  }
  // In place of the base's, which would branch.
  template <MoveKind Kind>
  LUFT_INLINE void slides(int from, Bitboard targets, bool is_queen) noexcept {
    out = write(out, {bits_of(is_queen ? MoveKind::queen : Kind, from, 0), 1}, targets);
  }
  template <MoveKind Kind, int Offset>
  LUFT_INLINE void pawn_moves(Bitboard targets) noexcept {
    constexpr std::uint16_t stride = bits_of(MoveKind::pawn, 1, 1);
    constexpr auto base = static_cast<std::uint16_t>(bits_of(Kind, 32 - Offset, 32) - 32 * stride);
    out = write(out, {base, stride}, targets);
  }
};

template <bool CapturesOnly>
LUFT_INLINE MoveList list_moves(const State& state) noexcept {
  MoveList moves;
  ListSink<CapturesOnly> sink{{}, moves.begin()};
  if (state.turn == Color::white) {
    generate<Color::white>(state, sink);
  } else {
    generate<Color::black>(state, sink);
  }
  Access::resize(moves, static_cast<std::size_t>(sink.out - moves.begin()));
  return moves;
}

}  // namespace

MoveList Position::legal_moves() const noexcept { return list_moves<false>(state_); }

MoveList Position::legal_captures() const noexcept { return list_moves<true>(state_); }

std::size_t Position::count_legal_moves() const noexcept {
  return turn() == Color::white ? count_moves<Color::white>(state_)
                                : count_moves<Color::black>(state_);
}

}  // namespace luft
