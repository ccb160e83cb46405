#pragma once

#include <span>
#include <string>

namespace luft::app {

// Turns SVG into the bytes of other formats. Each call throws if it cannot.
class Renderer {
 public:
  struct Frame {
    std::string svg;
    int centiseconds;
  };

  virtual ~Renderer() = default;

  // Square, and `size` pixels wide.
  [[nodiscard]] virtual std::string png(const std::string& svg, int size) const = 0;
  [[nodiscard]] virtual std::string gif(std::span<const Frame> frames, int size) const = 0;
  // On A4.
  [[nodiscard]] virtual std::string pdf(std::span<const std::string> pages) const = 0;
};

}  // namespace luft::app

// What the module luft-pictures exports.
extern "C" const luft::app::Renderer* luft_renderer();
