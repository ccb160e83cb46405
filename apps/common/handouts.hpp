#pragma once

#include <luft/coach/puzzle.hpp>
#include <luft/coach/worksheet.hpp>

// The bytes of pictures and documents. Each throws a Failure if this build cannot make them, or
// past its limit.
namespace luft::app {

inline constexpr std::size_t most_exercises = 600;

std::string diagram_png(const Setup& setup, const SvgOptions& options);
// The marks of `options` are drawn on the last position.
std::string game_gif(Position start, std::span<const Move> moves, SvgOptions options);
std::string worksheet_pdf(std::span<const Exercise> exercises, const WorksheetOptions& options);

inline Exercise exercise_of(const Puzzle& puzzle) {
  return {puzzle.position(), puzzle.solution(), puzzle.details().source, puzzle.themes()};
}

}  // namespace luft::app
