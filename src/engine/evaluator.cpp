#include "engine/evaluator.hpp"

#include "engine/endgames.hpp"
#include "engine/pawn_features.hpp"
#include "engine/piece_features.hpp"
#include "engine/value.hpp"
#include "engine/weights.hpp"

namespace luft::detail {
namespace {

// Both halves of a weight share a word, so that one addition serves both.
constexpr std::int64_t ending_unit = std::int64_t{1} << 32;

constexpr auto packed_weights = [] {
  std::array<std::int64_t, weight_count> packed{};
  for (int index = 0; index < weight_count; ++index) {
    packed[index] = weights[index].opening + weights[index].ending * ending_unit;
  }
  return packed;
}();

struct WeightedSum {
  std::int64_t sum = 0;  // for White

  template <Color Us>
  LUFT_INLINE void add(Term term, int offset, int times) noexcept {
    const std::int64_t amount = packed_weights[weight_index(term, offset)] * times;
    sum += Us == Color::white ? amount : -amount;
  }
  [[nodiscard]] int opening() const noexcept { return static_cast<std::int32_t>(sum); }
  [[nodiscard]] int ending() const noexcept { return static_cast<int>((sum - opening()) >> 32); }
};

}  // namespace

const Evaluator::PawnEntry& Evaluator::pawn_entry(const State& state) noexcept {
  const Bitboard white = (state.pawns | state.kings) & state.of(Color::white);
  const Bitboard black = (state.pawns | state.kings) & state.of(Color::black);
  const Bitboard hash =
      white * 0x9b17'c5e3'2d48'a76f + (black ^ black >> 32) * 0xd63a'48f1'7b95'2ec3;
  PawnEntry& entry = pawn_cache_[hash >> (64 - pawn_cache_bits)];
  if (entry.pawns_and_king[0] != white || entry.pawns_and_king[1] != black ||
      entry.kings != state.kings) {
    WeightedSum tally;
    const Bitboard passers = tally_pawn_features(state, tally);
    entry = {{white, black}, state.kings, passers, tally.sum};
  }
  return entry;
}

int Evaluator::evaluate(const State& state) noexcept {
  const auto for_mover = [&](int value) {
    return std::clamp(state.turn == Color::white ? value : -value, -max_evaluation, max_evaluation);
  };
  if (has_bare_king(state)) {
    if (const auto value = bare_king_value(state)) return for_mover(*value);
  }

  const PawnEntry& pawns = pawn_entry(state);
  WeightedSum tally{pawns.sum};
  tally_piece_features(state, pawns.passers, tally);

  const int phase = game_phase(state);
  const int scale = winning_scale(state, tally.ending() > 0 ? Color::white : Color::black);
  const int ending = tally.ending() * scale / full_scale;
  return for_mover((tally.opening() * phase + ending * (opening_phase - phase)) / opening_phase);
}

}  // namespace luft::detail
