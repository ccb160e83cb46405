#pragma once

#include <span>
#include <vector>

#include "tuning/samples.hpp"

// Logistic regression of the evaluation's weights.
namespace luft::tuning {

// The opening and the ending value of each weight, in turn.
using Parameters = std::vector<float>;

// Round guesses from any chess primer. Tuning starts from them and is drawn back to them.
Parameters first_guess();

// White's lead in centipawns, as the engine would compute it but for rounding.
float predict(const Parameters& parameters, const Sample& sample) noexcept;

// The mean squared error of the expected points.
double mean_error(const Parameters& parameters, std::span<const Sample> samples) noexcept;

// `caution` multiplies the penalties for leaving the first guess and for jagged tables.
Parameters fit(std::span<const Sample> samples, int epochs, double caution);

}  // namespace luft::tuning
