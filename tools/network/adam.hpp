#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <random>
#include <utility>

namespace luft::tools {

// Weights that follow their gradient by AdamW.
template <int Size>
class Adam {
 public:
  [[nodiscard]] float* weights() { return weights_->data(); }
  [[nodiscard]] const float* weights() const { return weights_->data(); }
  // Add to it. Each step sets it to zero.
  [[nodiscard]] float* gradient() { return gradient_->data(); }

  // Not by a distribution of the standard library, whose numbers differ from one to the next.
  void randomise(int first, int end, float largest, std::mt19937_64& random) {
    for (int index = first; index < end; ++index) {
      weights()[index] = largest * (static_cast<float>(random() % 2001) / 1000 - 1);
    }
  }

  void step(float rate) {
    constexpr float memory = 0.9F;
    constexpr float square_memory = 0.999F;
    const auto steps = static_cast<float>(++steps_);
    const float stride =
        rate * std::sqrt(1 - std::pow(square_memory, steps)) / (1 - std::pow(memory, steps));
    for (int index = 0; index < Size; ++index) {
      const float slope = std::exchange((*gradient_)[index], 0.0F);
      const float mean = (*mean_)[index] += (1 - memory) * (slope - (*mean_)[index]);
      const float square = (*mean_square_)[index] +=
          (1 - square_memory) * (slope * slope - (*mean_square_)[index]);
      (*weights_)[index] -= stride * mean / (std::sqrt(square) + 1e-5F);
    }
  }

  // Takes `share` off these weights, and keeps them within `largest`.
  void decay(int first, int end, float share, float largest) {
    for (int index = first; index < end; ++index) {
      (*weights_)[index] = std::min(std::max((*weights_)[index] * (1 - share), -largest), largest);
    }
  }

 private:
  struct alignas(64) Floats : std::array<float, Size> {};

  std::unique_ptr<Floats> weights_ = std::make_unique<Floats>();
  std::unique_ptr<Floats> gradient_ = std::make_unique<Floats>();
  std::unique_ptr<Floats> mean_ = std::make_unique<Floats>();
  std::unique_ptr<Floats> mean_square_ = std::make_unique<Floats>();
  int steps_ = 0;
};

}  // namespace luft::tools
