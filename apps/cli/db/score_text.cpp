#include "cli/db/score_text.hpp"

#include <fmt/format.h>

#include <array>

#include "common/terminal.hpp"

namespace luft::app {

std::string score_text(const ResultTally& tally, Color side) {
  const std::optional<double> score = tally.score(side);
  return score ? fmt::format("{:.0f}%", 100 * *score) : "-";
}

std::string score_bar(const ResultTally& tally, int width) {
  constexpr int narrowest = 10;
  if (!is_terminal(stdout) || tally.finished() == 0 || width < narrowest) return "";
  constexpr std::array colors{"48;5;255;38;5;232", "48;5;245;38;5;232", "48;5;238;38;5;255"};
  constexpr std::array letters{'W', '=', 'B'};
  const std::array counts{tally.wins(Color::white), tally.draws(), tally.wins(Color::black)};
  const auto share = [&](std::uint64_t count, std::uint64_t whole) {
    return (count * whole + tally.finished() / 2) / tally.finished();
  };

  std::string bar = "  ";
  std::uint64_t counted = 0;
  std::size_t drawn = 0;
  for (std::size_t part = 0; part < counts.size(); ++part) {
    const std::size_t columns = share(counted += counts[part], width) - drawn;
    drawn += columns;
    const std::string label = fmt::format("{}%", share(counts[part], 100));
    bar += diagram_style() == DiagramStyle::color
               ? fmt::format("\x1b[{}m{:^{}}\x1b[0m", colors[part],
                             label.size() <= columns ? label : "", columns)
               : std::string(columns, letters[part]);
  }
  return bar;
}

}  // namespace luft::app
