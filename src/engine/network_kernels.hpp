#pragma once

#include <span>

#include "core/dispatch.hpp"
#include "engine/network.hpp"

#ifdef LUFT_X86
#include <immintrin.h>
#elif defined(__aarch64__) && defined(__GNUC__)
#define LUFT_NEON 1
#include <arm_neon.h>
#endif

// The network's two inner loops, for each set of instructions. All numbers are whole and wrap round
// alike, so every path gives the same value.
namespace luft::detail {

using Row = const std::int16_t*;

struct PlainKernels {
#ifdef __GNUC__
  using Vector [[gnu::vector_size(16), gnu::may_alias]] = std::uint16_t;
#else
  using Vector = std::uint16_t;
#endif

  // The sum of the neurons, each clipped, squared and multiplied by its weight.
  static std::uint32_t weigh(Row neurons, Row weights) noexcept {
    std::uint32_t sum = 0;
    for (int index = 0; index < hidden_count; ++index) {
      const auto clipped = std::clamp<std::int16_t>(neurons[index], 0, hidden_unit);
      sum += clipped * static_cast<std::int16_t>(clipped * weights[index]);
    }
    return sum;
  }
};

#ifdef LUFT_X86

struct Avx2Kernels {
  using Vector [[gnu::vector_size(32), gnu::may_alias]] = std::uint16_t;

  [[gnu::target(LUFT_AVX2_TARGET)]] static std::uint32_t total(__m256i sums) noexcept {
    __m128i sum = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
    sum = _mm_add_epi32(sum, _mm_srli_si128(sum, 8));
    return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_srli_si128(sum, 4)));
  }

  [[gnu::target(LUFT_AVX2_TARGET)]] static std::uint32_t weigh(Row neurons, Row weights) noexcept {
    const __m256i zero = _mm256_setzero_si256();
    const __m256i one = _mm256_set1_epi16(hidden_unit);
    __m256i sums = zero;
#pragma GCC unroll 8
    for (int index = 0; index < hidden_count; index += 16) {
      const __m256i neuron = *reinterpret_cast<const __m256i*>(neurons + index);
      const __m256i weight = *reinterpret_cast<const __m256i*>(weights + index);
      const __m256i clipped = _mm256_min_epi16(_mm256_max_epi16(neuron, zero), one);
      sums =
          _mm256_add_epi32(sums, _mm256_madd_epi16(clipped, _mm256_mullo_epi16(clipped, weight)));
    }
    return total(sums);
  }
};

struct Avx512Kernels {
  using Vector [[gnu::vector_size(64), gnu::may_alias]] = std::uint16_t;

  [[gnu::target(LUFT_AVX512_TARGET)]] static std::uint32_t weigh(Row neurons,
                                                                 Row weights) noexcept {
    const __m512i zero = _mm512_setzero_si512();
    const __m512i one = _mm512_set1_epi16(hidden_unit);
    __m512i sums = zero;
#pragma GCC unroll 8
    for (int index = 0; index < hidden_count; index += 32) {
      const __m512i neuron = _mm512_load_si512(neurons + index);
      const __m512i weight = _mm512_load_si512(weights + index);
      const __m512i clipped = _mm512_min_epi16(_mm512_max_epi16(neuron, zero), one);
      sums =
          _mm512_add_epi32(sums, _mm512_madd_epi16(clipped, _mm512_mullo_epi16(clipped, weight)));
    }
    // The masked form is the one that GCC 12 compiles without a false warning.
    return Avx2Kernels::total(_mm256_add_epi32(_mm512_maskz_extracti64x4_epi64(0xff, sums, 0),
                                               _mm512_maskz_extracti64x4_epi64(0xff, sums, 1)));
  }
};

template <class Path>
using KernelsOf = std::conditional_t<Path::avx512, Avx512Kernels,
                                     std::conditional_t<Path::avx2, Avx2Kernels, PlainKernels>>;

#elif defined(LUFT_NEON)

struct NeonKernels : PlainKernels {
  static std::uint32_t weigh(Row neurons, Row weights) noexcept {
    int32x4_t low = vdupq_n_s32(0);
    int32x4_t high = low;
    for (int index = 0; index < hidden_count; index += 8) {
      const int16x8_t clipped = vminq_s16(vmaxq_s16(vld1q_s16(neurons + index), vdupq_n_s16(0)),
                                          vdupq_n_s16(hidden_unit));
      const int16x8_t weighted = vmulq_s16(clipped, vld1q_s16(weights + index));
      low = vmlal_s16(low, vget_low_s16(clipped), vget_low_s16(weighted));
      high = vmlal_high_s16(high, clipped, weighted);
    }
    return vaddvq_u32(vaddq_u32(vreinterpretq_u32_s32(low), vreinterpretq_u32_s32(high)));
  }
};

// Every 64-bit ARM processor has NEON.
template <class Path>
using KernelsOf = NeonKernels;

#else

template <class Path>
using KernelsOf = PlainKernels;

#endif

// Sets the neurons to those `before`, with some rows of weights added and others taken away. It
// works on as many neurons at a time as stay in registers.
template <class Kernels>
LUFT_INLINE void accumulate(std::int16_t* neurons, Row before, std::span<const Row> added,
                            std::span<const Row> removed) noexcept {
  using Vector = typename Kernels::Vector;
  constexpr int vectors = hidden_count * sizeof(std::int16_t) / sizeof(Vector);
  constexpr int tile = std::min(vectors, 8);
  static_assert(vectors % tile == 0);
  for (int first = 0; first < vectors; first += tile) {
    Vector* const stored = reinterpret_cast<Vector*>(neurons) + first;
    Vector sums[tile];
#pragma GCC unroll 8
    for (int index = 0; index < tile; ++index)
      sums[index] = reinterpret_cast<const Vector*>(before)[first + index];
    for (const Row row : added) {
#pragma GCC unroll 8
      for (int index = 0; index < tile; ++index) {
        sums[index] += reinterpret_cast<const Vector*>(row)[first + index];
      }
    }
    for (const Row row : removed) {
#pragma GCC unroll 8
      for (int index = 0; index < tile; ++index) {
        sums[index] -= reinterpret_cast<const Vector*>(row)[first + index];
      }
    }
#pragma GCC unroll 8
    for (int index = 0; index < tile; ++index) stored[index] = sums[index];
  }
}

}  // namespace luft::detail
