#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/threats.hpp"

// The shape of the evaluation network, which the engine and the trainer share.
//
// Each side has a view of the board with an input for every piece and every threat on every square.
// The inputs that are on add up to one layer of hidden neurons, the accumulator. These are clipped
// to 0..1 and squared, and a weighted sum over both views, the mover's first, gives the value.
namespace luft::detail {

inline constexpr int piece_kind_count = 6;
inline constexpr int input_count = (piece_kind_count + threat_count) * 2 * 64;
inline constexpr int hidden_count = 256;
inline constexpr int bucket_count = 8;

// A side with this lead scores e times as many points as its opponent.
inline constexpr int centipawns_per_logit = 160;

// The whole numbers that stand for 1 in each layer. With weights within `largest_weight`, a neuron
// times an output weight fits in 16 bits.
inline constexpr int hidden_unit = 255;
inline constexpr int output_unit = 64;
inline constexpr float largest_weight = 127.0F / output_unit;

// The input for the piece on a square, in White's unmirrored view.
LUFT_INLINE int input_at(const State& state, int square) noexcept {
  return 128 * index_of(state.type_at(square)) + 64 * index_of(state.color_at(square)) + square;
}

// The same for the threat on a square.
LUFT_INLINE int input_at(const Threats& threats, int square) noexcept {
  return 128 * (piece_kind_count + static_cast<int>(threats.at(square))) +
         64 * index_of(threats.victim_at(square)) + square;
}

// A view is mirrored so that its own king is on the queenside, which halves what is to be learnt.
LUFT_INLINE bool is_mirrored(const State& state, Color side) noexcept {
  return file_of(state.king(side)) >= 4;
}

// XOR with this turns an input into that of the side's view, in which it plays White.
LUFT_INLINE int view_of(const State& state, Color side) noexcept {
  return (side == Color::black ? 64 + 56 : 0) + (is_mirrored(state, side) ? 7 : 0);
}

// The squares whose pieces differ between two positions.
LUFT_INLINE Bitboard changed_squares(const State& a, const State& b) noexcept {
  return (a.colors[0] ^ b.colors[0]) | (a.colors[1] ^ b.colors[1]) | (a.pawns ^ b.pawns) |
         (a.knights ^ b.knights) | (a.diagonal ^ b.diagonal) | (a.orthogonal ^ b.orthogonal);
}

// Each stage of the game, by the number of pieces, has output weights of its own.
LUFT_INLINE int bucket_of(const State& state) noexcept {
  return std::min((count(state.occupied()) - 1) / 4, bucket_count - 1);
}

// How many more the mover has of each piece but the king. These go straight to the output, so that
// the value keeps growing in lopsided positions that no game has taught.
LUFT_INLINE std::array<int, 5> material_leads(const State& state) noexcept {
  const auto lead = [&](PieceType type) {
    return 2 * count(state.of(type) & state.of(state.turn)) - count(state.of(type));
  };
  return {lead(PieceType::pawn), lead(PieceType::knight), lead(PieceType::bishop),
          lead(PieceType::rook), lead(PieceType::queen)};
}

// Where each part starts in the list of weights. The last two parts are in centipawns.
template <int Inputs, int Hidden>
struct LayoutOf {
  static constexpr int input_weights(int input) noexcept { return input * Hidden; }
  static constexpr int hidden_biases = Inputs * Hidden;
  static constexpr int output_weights(int bucket, int view) noexcept {
    return hidden_biases + (1 + 2 * bucket + view) * Hidden;
  }
  static constexpr int output_biases = hidden_biases + (1 + 2 * bucket_count) * Hidden;
  static constexpr int piece_values = output_biases + bucket_count;
  static constexpr int size = piece_values + 5;
};
using NetworkLayout = LayoutOf<input_count, hidden_count>;

struct Network {
  alignas(64) std::array<std::int16_t, NetworkLayout::size> weights;
};

extern const Network network;

}  // namespace luft::detail
