#include "engine/evaluator.hpp"

#include <numeric>

#include "engine/endgames.hpp"
#include "engine/network_kernels.hpp"
#include "engine/value.hpp"

namespace luft::detail {
namespace {

LUFT_INLINE Row row_at(int first_weight) noexcept { return network.weights.data() + first_weight; }

// The weights of the pieces, or of the threats, on these squares, in a view.
template <class Board>
LUFT_INLINE std::span<const Row> list_rows(std::array<Row, 64>& rows, const Board& board,
                                           Bitboard squares, int view) noexcept {
  std::size_t size = 0;
  while (squares != 0) {
    rows[size++] =
        row_at(NetworkLayout::input_weights(input_at(board, pop_lowest(squares)) ^ view));
  }
  return {rows.data(), size};
}

template <class Kernels>
LUFT_INLINE void update(Accumulator& accumulator, const State& state, int view) noexcept {
  const State& before = accumulator.state;
  const Bitboard changed = changed_squares(before, state);
  std::array<Row, 64> added;
  std::array<Row, 64> removed;
  accumulate<Kernels>(accumulator.neurons.data(), accumulator.neurons.data(),
                      list_rows(added, state, changed & state.occupied(), view),
                      list_rows(removed, before, changed & before.occupied(), view));
  accumulator.state = state;
}

// Threats are few and seldom last, so they are added afresh, to a copy of the accumulator.
template <class Kernels>
LUFT_INLINE std::uint32_t weigh_with_threats(const Accumulator& accumulator, const Threats& threats,
                                             int view, Row output_weights) noexcept {
  std::array<Row, 64> added;
  alignas(64) std::array<std::int16_t, hidden_count> neurons;
  accumulate<Kernels>(neurons.data(), accumulator.neurons.data(),
                      list_rows(added, threats, threats.squares(), view), {});
  return Kernels::weigh(neurons.data(), output_weights);
}

template <class Path>
LUFT_INLINE int network_value(Accumulator* accumulators, const State* position) noexcept {
  const State& state = *position;
  const Threats threats = Threats::in<Path>(state);
  const int bucket = bucket_of(state);
  std::uint32_t sum = 0;
  for (const Color side : {Color::white, Color::black}) {
    Accumulator& accumulator = accumulators[2 * index_of(side) + is_mirrored(state, side)];
    const int view = view_of(state, side);
    update<KernelsOf<Path>>(accumulator, state, view);
    sum += weigh_with_threats<KernelsOf<Path>>(
        accumulator, threats, view,
        row_at(NetworkLayout::output_weights(bucket, side != state.turn)));
  }
  const std::int64_t from_neurons = std::int64_t{static_cast<std::int32_t>(sum)} *
                                    centipawns_per_logit /
                                    (hidden_unit * hidden_unit * output_unit);
  const std::array<int, 5> leads = material_leads(state);
  return std::inner_product(
      leads.begin(), leads.end(), row_at(NetworkLayout::piece_values),
      static_cast<int>(from_neurons) + *row_at(NetworkLayout::output_biases + bucket));
}

}  // namespace

Evaluator::Evaluator() noexcept {
  for (Accumulator& empty_board : accumulators_) {
    std::copy_n(row_at(NetworkLayout::hidden_biases), hidden_count, empty_board.neurons.begin());
  }
}

int Evaluator::evaluate(const State& state) noexcept {
  if (has_bare_king(state)) {
    if (const auto value = bare_king_value(state)) {
      return std::clamp(state.turn == Color::white ? *value : -*value, -max_evaluation,
                        max_evaluation);
    }
  }
  const int value = dispatch([&]<class Path>(Path) {
    return Path::template run<network_value<Path>>(accumulators_.data(), &state);
  });
  const Color leader = value > 0 ? state.turn : opposite(state.turn);
  // A little of the lead is kept, so that the leader still sets problems.
  if (is_drawn_ending(state, leader)) return value / 16;
  // This nearly always wins, but too slowly for the network's training games to have shown it.
  const int bonus = has_bare_king(state) && can_escort_pawn(state, leader) ? 400 : 0;
  return std::clamp(value > 0 ? value + bonus : value - bonus, -max_evaluation, max_evaluation);
}

}  // namespace luft::detail
