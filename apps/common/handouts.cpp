#include "common/handouts.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <utility>

#include "common/failure.hpp"
#include "pictures/renderer.hpp"

namespace luft::app {
namespace {

const Renderer& renderer() {
  void* const module = dlopen("luft-pictures.so", RTLD_NOW);
  if (module == nullptr) {
    throw Failure{
        ExitStatus::bad_call,
        fmt::format("PNG, GIF and PDF need a Luft that was built with librsvg and giflib ({}).",
                    dlerror())};
  }
  return *reinterpret_cast<decltype(&luft_renderer)>(dlsym(module, "luft_renderer"))();
}

void require_at_most(std::size_t amount, std::size_t most, std::string_view whole,
                     std::string_view unit) {
  if (amount <= most) return;
  throw Failure{ExitStatus::bad_input,
                fmt::format("{} may have at most {} {}, not {}.", whole, most, unit, amount)};
}

}  // namespace

std::string diagram_png(const Setup& setup, const SvgOptions& options) {
  require_at_most(options.size, 4096, "A PNG", "pixels on a side");
  return renderer().png(to_svg(setup, options), options.size);
}

std::string game_gif(Position start, std::span<const Move> moves, SvgOptions options) {
  require_at_most(options.size, 1024, "A GIF", "pixels on a side");
  require_at_most(moves.size(), 600, "A GIF", "plies");
  std::vector<BoardMark> last_marks = std::exchange(options.marks, {});
  options.highlights = {};
  std::vector<Renderer::Frame> frames;
  for (const Move move : moves) {
    frames.push_back({to_svg(start, options), 100});
    options.highlights = {move.from(), move.to()};
    start.play(move).value();
  }
  options.marks = std::move(last_marks);
  frames.push_back({to_svg(start, options), 400});
  return renderer().gif(frames, options.size);
}

std::string worksheet_pdf(std::span<const Exercise> exercises, const WorksheetOptions& options) {
  require_at_most(exercises.size(), most_exercises, "A worksheet", "puzzles");
  if (exercises.empty())
    throw Failure{ExitStatus::bad_input, "There is no puzzle for the worksheet."};
  return renderer().pdf(value_or_fail(worksheet_pages(exercises, options)));
}

}  // namespace luft::app
