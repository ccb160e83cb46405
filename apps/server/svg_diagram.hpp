#pragma once

#include <luft/core/result.hpp>
#include <luft/core/setup.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace luft::app {

struct Step {
  Square from;
  Square to;
};

// "e2e4" or "e2-e4"; a promotion's letter may follow.
Result<Step> parse_step(std::string_view text);

struct SvgOptions {
  Color orientation = Color::white;
  bool coordinates = true;
  std::optional<Step> last_move;
  // One that ends where it starts is a ring.
  std::vector<Step> arrows;
  int pixels = 480;
};

// A picture that needs no other file, with the page's pieces and their credit.
std::string to_svg(const Setup& setup, const SvgOptions& options);

}  // namespace luft::app
