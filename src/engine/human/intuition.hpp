#pragma once

#include <cmath>
#include <luft/engine/rating.hpp>

#include "engine/human/move_inputs.hpp"
#include "engine/human/position_inputs.hpp"

// The network that says how much each move appeals to a person at first sight. The engine and the
// trainer share it.
//
// The position's inputs and the rating add up to a layer of neurons, the impression. Each move's
// inputs add up to a layer of its own. The impression gives that layer its biases and its output
// weights, so the position decides what counts in a move.
namespace luft::detail {

inline constexpr int impression_size = 128;
inline constexpr int move_layer_size = 96;

// A rating counts as a blend of the two nearest of some that are evenly spaced, the knots.
inline constexpr int rating_knots = 4;

inline double share_of_knot(int knot, int rating, int knots = rating_knots) noexcept {
  const double place = (knots - 1.0) *
                       (std::clamp(rating, min_rating, max_human_rating) - min_rating) /
                       (max_human_rating - min_rating);
  return std::max(1 - std::abs(place - knot), 0.0);
}

// Where each row starts in the list of weights.
constexpr int position_row(int input) noexcept { return input * impression_size; }
constexpr int rating_row(int knot) noexcept { return position_row(position_input::count + knot); }
constexpr int guide_row(int neuron) noexcept {
  return rating_row(rating_knots) + neuron * 2 * move_layer_size;
}
constexpr int move_row(int input) noexcept {
  return guide_row(impression_size) + input * move_layer_size;
}
inline constexpr int intuition_size = move_row(move_input::count);

// So many neurons add up in the guide rows that at full size their steps would overshoot.
inline constexpr float guide_scale = 0.125F;

// The whole number that stands for 1 in a stored weight.
inline constexpr float intuition_unit = 127;

// The engine reckons in double precision, so that no machine's rounding changes a seeded choice.
template <class Weight>
using Real = std::conditional_t<std::is_integral_v<Weight>, double, float>;

template <class Weight, std::size_t Size>
using Layer = std::array<Real<Weight>, Size>;

template <class Weight, std::size_t Size>
LUFT_INLINE void add_weights(Layer<Weight, Size>& sums, const Weight* __restrict row,
                             Real<Weight> times = 1) noexcept {
  if constexpr (std::is_integral_v<Weight>) times /= intuition_unit;
  for (std::size_t index = 0; index < Size; ++index) sums[index] += times * row[index];
}

template <class Weight>
struct Impression {
  Impression(const Weight* weights, const Inputs& inputs, int rating) noexcept {
    for (const int input : inputs) add_weights(neurons, weights + position_row(input));
    for (int knot = 0; knot < rating_knots; ++knot) {
      const auto share = static_cast<Real<Weight>>(share_of_knot(knot, rating));
      add_weights(neurons, weights + rating_row(knot), share);
    }
    for (int index = 0; index < impression_size; ++index) {
      if (neurons[index] <= 0) continue;
      add_weights(biases, weights + guide_row(index), guide_scale * neurons[index]);
      add_weights(outputs, weights + guide_row(index) + move_layer_size,
                  guide_scale * neurons[index]);
    }
  }

  alignas(64) Layer<Weight, impression_size> neurons{};
  alignas(64) Layer<Weight, move_layer_size> biases{};
  alignas(64) Layer<Weight, move_layer_size> outputs{};
};

template <class Weight>
struct Appeal {
  Appeal(const Weight* weights, const Impression<Weight>& impression,
         std::span<const std::uint16_t> inputs) noexcept {
    Layer<Weight, move_layer_size> sums = impression.biases;
    for (const int input : inputs) add_weights(sums, weights + move_row(input));
    for (int index = 0; index < move_layer_size; ++index) {
      neurons[index] = std::max<Real<Weight>>(sums[index], 0);
      logit += neurons[index] * impression.outputs[index];
    }
  }

  alignas(64) Layer<Weight, move_layer_size> neurons;
  Real<Weight> logit = 0;
};

// The logit of each of the glance's moves, from `intuition_size` stored weights.
std::vector<double> first_sight(const std::int8_t* weights, const Situation& situation,
                                const Glance& glance, int rating);

template <class Number>
std::vector<Number> softmax(std::vector<Number> logits) {
  const Number largest = *std::max_element(logits.begin(), logits.end());
  Number sum = 0;
  for (Number& value : logits) sum += value = std::exp(value - largest);
  for (Number& value : logits) value /= sum;
  return logits;
}

}  // namespace luft::detail
