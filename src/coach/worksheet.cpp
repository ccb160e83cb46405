#include <algorithm>
#include <luft/coach/tactics.hpp>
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
constexpr int square_width = 22;
constexpr int diagram_width = 8 * square_width;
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
      paragraph_at(page_margin, 42, 15, title, 1), content, "</svg>\n");
}

// A label, and a line to write on from `start` to `end`.
std::string blank_at(int x, int y, std::string_view label, int start, int end) {
  return concat(text_at(x, y, 9, label), "<path d=\"M", start, ' ', y + 1, 'H', end,
                "\" stroke=\"#555\" stroke-width=\".5\"/>\n");
}

std::string name_and_date() {
  constexpr int y = 64;
  constexpr int date = 380;
  return blank_at(page_margin, y, "Name", page_margin + 31, date - 16) +
         blank_at(date, y, "Date", date + 26, page_width - page_margin);
}

// Around the board whose corner is at (x, y). Inside its squares they are too small to read.
std::string coordinates_at(int x, int y, Color bottom) {
  std::string svg = "<g text-anchor=\"middle\">\n";
  for (int line = 0; line < 8; ++line) {
    const std::string name = concat(Square::at(line, line).value());
    const int along = square_width * (bottom == Color::white ? line : 7 - line) + square_width / 2;
    svg += text_at(x + along, y + diagram_width + 10, 10, name.substr(0, 1));
    svg += text_at(x - 7, y + diagram_width - along + 4, 10, name.substr(1));
  }
  return svg + "</g>\n";
}

std::string diagram_in(std::size_t place, std::size_t number, const Position& position,
                       const SvgPieces& pieces) {
  constexpr int left = page_margin + 12;
  const int x = place % 2 == 0 ? left : page_width - left - diagram_width;
  const int y = 92 + 234 * static_cast<int>(place / 2);
  const Color turn = position.turn();
  const SvgOptions look{
      .orientation = turn, .coordinates = false, .size = diagram_width, .pieces = pieces};
  return concat(text_at(x, y - 5, 11, concat(number, ". ", side_name(turn), " to move"), true),
                "<g transform=\"translate(", x, ' ', y, ")\">", to_svg(position, look), "</g>\n",
                coordinates_at(x, y, turn),
                blank_at(x - 12, y + diagram_width + 29, "Answer", x + 25, x + diagram_width + 12));
}

// Leaves out what the answer shows anyway, and puts the phase of the game last.
std::string theme_line(std::vector<std::string> themes) {
  const bool counts_mate = std::any_of(themes.begin(), themes.end(), [](const std::string& name) {
    return name.starts_with("mateIn");
  });
  std::erase_if(themes, [&](const std::string& name) {
    return name == "oneMove" || name == "short" || name == "long" || name == "veryLong" ||
           (name == "mate" && counts_mate);
  });
  std::stable_partition(themes.begin(), themes.end(), [](const std::string& name) {
    return name != "opening" && name != "middlegame" && name != "endgame";
  });
  for (std::string& name : themes) name = theme_in_words(name);
  return themes.empty() ? "" : "Theme: " + joined(themes, ", ");
}

std::string answer_in(std::size_t place, std::size_t number, const Exercise& exercise) {
  const int y = 96 + 100 * static_cast<int>(place);
  const int x = page_margin + 36;
  return text_at(page_margin, y, 12, concat(number, '.'), true) +
         paragraph_at(x, y, 12, to_movetext(exercise.position, exercise.solution), 2) +
         paragraph_at(x, y + 30, 10, theme_line(exercise.themes), 1) +
         paragraph_at(x, y + 44, 9, exercise.source, 2);
}

}  // namespace

Result<std::vector<std::string>> worksheet_pages(std::span<const Exercise> exercises,
                                                 const WorksheetOptions& options) {
  std::vector<std::string> pages;
  for (std::size_t first = 0; first < exercises.size(); first += diagrams_on_page) {
    std::string diagrams = name_and_date();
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
