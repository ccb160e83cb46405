#pragma once

#include <cstdint>
#include <luft/core/position.hpp>
#include <string>
#include <vector>

namespace luft::tuning {

// How often a weight counts in a position: White's times less Black's.
struct Feature {
  std::uint16_t index;
  std::int16_t times;
};

// A position reduced to what the evaluation's value depends on.
struct Sample {
  std::vector<Feature> features;
  float opening_share;
  std::array<float, 2> ending_share;  // if White leads, and if Black does
  float target = 0;                   // the points that White should expect, from 0 to 1
};

// The points that a lead in centipawns is taken to be worth. This fixes the evaluation's unit.
inline constexpr float centipawns_per_logit = 150;
float expected_points(float centipawns) noexcept;

Sample describe(const Position& position);

// Appends the lines that self-play wrote. The target blends the search's score with the result.
void read_samples(const std::string& path, double result_share, std::vector<Sample>& samples);

}  // namespace luft::tuning
