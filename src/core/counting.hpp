#pragma once

#include <luft/core/detail/generate.hpp>

#if defined(__AVX512VPOPCNTDQ__) && defined(__GNUC__)
#include <immintrin.h>
#define LUFT_COUNT_IN_LANES 1
#endif

// The sink that only counts.
namespace luft::detail {

#ifdef LUFT_COUNT_IN_LANES

// The moves of all these pieces, with one direction in each lane. Two pieces never reach a square
// from the same direction, so no move hides another.
LUFT_INLINE unsigned count_in_lanes(Bitboard knights, Bitboard diagonal, Bitboard orthogonal,
                                    Bitboard occupied, Bitboard allowed) noexcept {
  using Eight = Bitboard __attribute__((vector_size(64)));
  // The masked forms are those that GCC 12 compiles without a false warning.
  constexpr __mmask8 all_lanes = 0xff;
  const auto rotated = [](Eight set, Eight by) {
    return Eight(_mm512_maskz_rolv_epi64(all_lanes, __m512i(set), __m512i(by)));
  };
  const auto sizes = [](Eight set) { return Eight(_mm512_popcnt_epi64(__m512i(set))); };

  // A step is a rotation, which must not land where it would have wrapped round the board.
  constexpr Eight step{8, 1, 64 - 8, 64 - 1, 9, 7, 64 - 9, 64 - 7};
  constexpr Eight step_wraps{rank_1,          file_a,          rank_8,          file_h,
                             rank_1 | file_a, rank_1 | file_h, rank_8 | file_h, rank_8 | file_a};
  Eight sliders = Eight(_mm512_mask_set1_epi64(__m512i(Eight{} + orthogonal), 0xf0,
                                               static_cast<long long>(diagonal)));
  Eight open = ~step_wraps & ~occupied;
  for (const Eight distance : {step, step * 2, step * 4}) {
    sliders |= open & rotated(sliders, distance);
    open &= rotated(open, distance);
  }

  constexpr Bitboard files_ab = file_bits(0) | file_bits(1);
  constexpr Bitboard files_gh = file_bits(6) | file_bits(7);
  constexpr Bitboard ranks_12 = rank_bits(0) | rank_bits(1);
  constexpr Bitboard ranks_78 = rank_bits(6) | rank_bits(7);
  constexpr Eight leap{6, 10, 15, 17, 64 - 6, 64 - 10, 64 - 15, 64 - 17};
  constexpr Eight leap_wraps{rank_1 | files_gh, rank_1 | files_ab, ranks_12 | file_h,
                             ranks_12 | file_a, rank_8 | files_ab, rank_8 | files_gh,
                             ranks_78 | file_a, ranks_78 | file_h};

  const Eight moves = sizes(rotated(sliders, step) & ~step_wraps & allowed) +
                      sizes(rotated(Eight{} + knights, leap) & ~leap_wraps & allowed);
  const __m128i bytes = _mm512_maskz_cvtepi64_epi8(all_lanes, __m512i(moves));
  return static_cast<unsigned>(_mm_cvtsi128_si32(_mm_sad_epu8(bytes, _mm_setzero_si128())));
}

#endif

struct CountingSink {
  static constexpr bool captures_only = false;
  unsigned total = 0;

  template <MoveKind>
  LUFT_INLINE void piece_moves(int /*from*/, Bitboard targets) noexcept {
    total += count(targets);
  }
  template <MoveKind>
  LUFT_INLINE void slides(int /*from*/, Bitboard targets, bool /*is_queen*/) noexcept {
    total += count(targets);
  }
  template <MoveKind, int>
  LUFT_INLINE void pawn_moves(Bitboard targets) noexcept {
    total += count(targets);
  }
  template <int>
  LUFT_INLINE void promotions(Bitboard targets) noexcept {
    total += 4 * count(targets);
  }
#ifdef LUFT_COUNT_IN_LANES
  LUFT_INLINE void all_piece_moves(Bitboard knights, Bitboard diagonal, Bitboard orthogonal,
                                   Bitboard occupied, Bitboard allowed) noexcept {
    total += count_in_lanes(knights, diagonal, orthogonal, occupied, allowed);
  }
#endif
};

template <Color Us>
LUFT_INLINE unsigned count_moves(const State& state) noexcept {
  CountingSink sink;
  generate<Us>(state, sink);
  return sink.total;
}

}  // namespace luft::detail
