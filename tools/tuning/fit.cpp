#include "tuning/fit.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/board_geometry.hpp"
#include "engine/terms.hpp"

namespace luft::tuning {
namespace {

using namespace detail;

struct Halves {
  float opening = 0;
  float ending = 0;
};

Halves sum_features(const Parameters& parameters, const Sample& sample) noexcept {
  Halves sum;
  for (const Feature feature : sample.features) {
    sum.opening += parameters[2 * feature.index] * feature.times;
    sum.ending += parameters[2 * feature.index + 1] * feature.times;
  }
  return sum;
}

float ending_share(const Sample& sample, Halves sum) noexcept {
  return sample.ending_share[sum.ending > 0 ? 0 : 1];
}

float blend(const Sample& sample, Halves sum) noexcept {
  return sum.opening * sample.opening_share + sum.ending * ending_share(sample, sum);
}

void add_error_gradient(const Parameters& parameters, const Sample& sample, Parameters& gradient) {
  const Halves sum = sum_features(parameters, sample);
  const float points = expected_points(blend(sample, sum));
  const float slope = (points - sample.target) * points * (1 - points) / centipawns_per_logit;
  const Halves slopes{slope * sample.opening_share, slope * ending_share(sample, sum)};
  for (const Feature feature : sample.features) {
    gradient[2 * feature.index] += slopes.opening * feature.times;
    gradient[2 * feature.index + 1] += slopes.ending * feature.times;
  }
}

// Draws a sum of offsets towards zero, as a normal prior with that spread in centipawns would.
void add_prior_gradient(const Parameters& offsets, std::initializer_list<Feature> combination,
                        float spread, float strength, Parameters& gradient) {
  for (const int half : {0, 1}) {
    float sum = 0;
    for (const Feature part : combination) sum += offsets[2 * part.index + half] * part.times;
    for (const Feature part : combination) {
      gradient[2 * part.index + half] += strength * sum * part.times / (spread * spread);
    }
  }
}

// `offsets` are the parameters less the first guess.
void add_penalty_gradient(const Parameters& offsets, float strength, Parameters& gradient) {
  const auto penalize = [&](float spread, std::initializer_list<Feature> combination) {
    add_prior_gradient(offsets, combination, spread, strength, gradient);
  };
  for (const TermLayout& term : term_layouts) {
    for (int offset = 0; offset < term.size; ++offset) {
      const auto at = [&](int step, std::int16_t times) {
        return Feature{static_cast<std::uint16_t>(term.first + offset + step), times};
      };
      penalize(term.name == "material" ? 400 : 50, {at(0, 1)});
      if (term.shape == Shape::curve && offset >= 2) {
        penalize(term.size > 6 ? 5 : 20, {at(-2, 1), at(-1, -2), at(0, 1)});
      }
      if (term.shape != Shape::half_board) continue;
      if (offset % 4 != 0) penalize(16, {at(-1, 1), at(0, -1)});
      if (offset >= 4) penalize(16, {at(-4, 1), at(0, -1)});
    }
  }
}

// Adam: each parameter moves at about the same pace, however rarely its feature occurs.
class Optimizer {
 public:
  void step(Parameters& parameters, const Parameters& gradient, float rate) {
    ++steps_;
    const float warm_mean = 1 - std::pow(0.9F, steps_);
    const float warm_square = 1 - std::pow(0.995F, steps_);
    for (std::size_t index = 0; index < parameters.size(); ++index) {
      mean_[index] = std::lerp(gradient[index], mean_[index], 0.9F);
      square_[index] = std::lerp(gradient[index] * gradient[index], square_[index], 0.995F);
      parameters[index] -=
          rate * mean_[index] / warm_mean / (std::sqrt(square_[index] / warm_square) + 1e-12F);
    }
  }

 private:
  float steps_ = 0;
  Parameters mean_ = Parameters(2 * weight_count);
  Parameters square_ = Parameters(2 * weight_count);
};

}  // namespace

Parameters first_guess() {
  Parameters guess(2 * weight_count);
  const auto set = [&](Term term, auto weight_at) {
    for (int offset = 0; offset < term_layouts[static_cast<int>(term)].size; ++offset) {
      const std::pair<int, int> weight = weight_at(offset);
      guess[2 * weight_index(term, offset)] = static_cast<float>(weight.first);
      guess[2 * weight_index(term, offset) + 1] = static_cast<float>(weight.second);
    }
  };
  const auto flat = [](int both) { return [=](int) { return std::pair{both, both}; }; };
  const auto rising = [](int from, int opening, int ending) {
    return [=](int at) { return std::pair{(at - from) * opening, (at - from) * ending}; };
  };
  const auto centrality = [](int at) { return at % 4 + edge_distance(at / 4) - 3; };

  set(Term::material, [](int type) {
    const int value = std::array{100, 320, 330, 500, 950}[type];
    return std::pair{value * 9 / 10, value * 11 / 10};
  });
  set(Term::knight_square, [&](int at) {
    return std::pair{6 * centrality(at), 6 * centrality(at)};
  });
  set(Term::king_square, [&](int at) { return std::pair{-10 * (at / 4), 8 * centrality(at)}; });
  set(Term::knight_mobility, rising(4, 5, 5));
  set(Term::bishop_mobility, rising(6, 5, 5));
  set(Term::rook_mobility, rising(6, 2, 4));
  set(Term::queen_mobility, rising(12, 1, 2));
  set(Term::passer_by_rank, [](int steps) {
    return std::pair{2 * steps * steps, 4 * steps * steps};
  });
  set(Term::passer_king_distance, rising(0, 0, -3));
  set(Term::passer_enemy_distance, rising(0, 0, 5));
  set(Term::passer_safe_step, rising(0, 0, 5));
  set(Term::phalanx_by_rank, rising(-1, 3, 3));
  set(Term::attack_with_queen, [](int pressure) { return std::pair{pressure * pressure, 0}; });
  set(Term::passer_unstoppable, flat(150));
  for (const Term term : {Term::bishop_pair, Term::threat_by_pawn}) set(term, flat(40));
  for (const Term term : {Term::tempo, Term::supported_by_rank, Term::outpost, Term::safe_check,
                          Term::threat_by_minor, Term::threat_by_rook, Term::hanging_piece}) {
    set(term, flat(10));
  }
  for (const Term term : {Term::isolated_pawn, Term::doubled_pawn}) set(term, flat(-10));
  for (const Term term :
       {Term::shelter_king_file, Term::shelter_inner_file, Term::shelter_outer_file}) {
    set(term, [](int nearness) { return std::pair{nearness == 0 ? -20 : 20 - 10 * nearness, 0}; });
  }
  return guess;
}

float predict(const Parameters& parameters, const Sample& sample) noexcept {
  return blend(sample, sum_features(parameters, sample));
}

double mean_error(const Parameters& parameters, std::span<const Sample> samples) noexcept {
  double sum = 0;
  for (const Sample& sample : samples) {
    const double error = expected_points(predict(parameters, sample)) - sample.target;
    sum += error * error;
  }
  return samples.empty() ? 0 : sum / static_cast<double>(samples.size());
}

Parameters fit(std::span<const Sample> samples, int epochs, double caution) {
  const Parameters guess = first_guess();
  Parameters parameters = guess;
  Parameters offsets(guess.size());
  Optimizer optimizer;
  // A batch takes every nth sample, since neighbours come from the same game.
  const std::size_t batches = std::max<std::size_t>(32, samples.size() / 8192);
  const auto strength = static_cast<float>(caution / 2 / static_cast<double>(batches));
  for (int epoch = 0; epoch < epochs; ++epoch) {
    const float remaining = 1 - static_cast<float>(epoch) / static_cast<float>(epochs);
    for (std::size_t batch = 0; batch < batches; ++batch) {
      Parameters gradient(guess.size());
      for (std::size_t index = batch; index < samples.size(); index += batches) {
        add_error_gradient(parameters, samples[index], gradient);
      }
      std::ranges::transform(parameters, guess, offsets.begin(), std::minus{});
      add_penalty_gradient(offsets, strength, gradient);
      optimizer.step(parameters, gradient, 2 * remaining * remaining);
    }
  }
  return parameters;
}

}  // namespace luft::tuning
