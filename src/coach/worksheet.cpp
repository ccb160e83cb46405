#include <algorithm>
#include <luft/coach/worksheet.hpp>
#include <luft/notation/move_text.hpp>

#include "coach/played_line.hpp"
#include "core/text.hpp"
#include "notation/words.hpp"
#include "notation/xml_text.hpp"

namespace luft {
namespace {

using namespace detail;

// In points. What is printed stays above the foot of the shorter US Letter too.
constexpr int page_width = 595;
constexpr int page_height = 842;
constexpr int page_margin = 72;
constexpr int diagram_width = 192;
constexpr std::size_t diagrams_on_page = 6;

std::string text_at(int x, int y, int size, std::string_view text, bool is_bold = false) {
  return concat("<text x=\"", x, "\" y=\"", y, "\" font-size=\"", size,
                is_bold ? "\" font-weight=\"bold" : "", "\">", xml_text(text), "</text>\n");
}

// SVG does not wrap. What does not fit in `most_lines` ends in an ellipsis.
std::string paragraph_at(int x, int y, int size, std::string_view text, int most_lines) {
  const auto letters_in_line =
      static_cast<std::size_t>((page_width - page_margin - x) * 17 / (10 * size));
  std::vector<std::string> lines(1);
  for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
    if (!lines.back().empty() && lines.back().size() + word.size() >= letters_in_line) {
      if (std::ssize(lines) == most_lines) {
        lines.back() += "…";
        break;
      }
      lines.emplace_back();
    }
    lines.back() += concat(word, ' ');
  }
  std::string svg;
  for (const std::string& line : lines)
    svg += text_at(x, std::exchange(y, y + size * 13 / 10), size, line);
  return svg;
}

std::string page_of(std::string_view title, std::string_view content) {
  return concat(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="210mm" height="297mm" viewBox="0 0 )",
      page_width, ' ', page_height, "\" font-family=\"sans-serif\">\n",
      paragraph_at(page_margin, 50, 15, title, 1), content, "</svg>\n");
}

std::string diagram_in(std::size_t place, std::size_t number, const Position& position,
                       const SvgPieces& pieces) {
  const int x = place % 2 == 0 ? page_margin : page_width - page_margin - diagram_width;
  const int y = 86 + 234 * static_cast<int>(place / 2);
  const Color turn = position.turn();
  return concat(text_at(x, y - 7, 11, concat(number, ". ", side_name(turn), " to move"), true),
                "<g transform=\"translate(", x, ' ', y, ")\">",
                to_svg(position, {.orientation = turn, .size = diagram_width, .pieces = pieces}),
                "</g>\n");
}

std::string answer_in(std::size_t place, std::size_t number, const Exercise& exercise) {
  const int y = 96 + 100 * static_cast<int>(place);
  const int x = page_margin + 36;
  return text_at(page_margin, y, 12, concat(number, '.'), true) +
         paragraph_at(x, y, 12, to_movetext(exercise.position, exercise.solution), 2) +
         paragraph_at(x, y + 34, 9, exercise.source, 2);
}

}  // namespace

Result<std::vector<std::string>> worksheet_pages(std::span<const Exercise> exercises,
                                                 const WorksheetOptions& options) {
  std::vector<std::string> pages;
  for (std::size_t first = 0; first < exercises.size(); first += diagrams_on_page) {
    std::string diagrams;
    std::string answers = paragraph_at(page_margin, 750, 7, options.pieces.credit(), 3);
    for (std::size_t index = first; index < std::min(first + diagrams_on_page, exercises.size());
         ++index) {
      const Exercise& exercise = exercises[index];
      if (const auto steps = play_line(exercise.position, exercise.solution); !steps) {
        return steps.error().with_message(
            concat("Exercise ", index + 1, ". ", steps.error().message()));
      }
      diagrams += diagram_in(index - first, index + 1, exercise.position, options.pieces);
      answers += answer_in(index - first, index + 1, exercise);
    }
    pages.push_back(page_of(options.title, diagrams));
    pages.push_back(page_of("Answers: " + options.title, answers));
  }
  return pages;
}

}  // namespace luft
