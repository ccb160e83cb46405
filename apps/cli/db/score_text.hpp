#pragma once

#include <luft/database/tally.hpp>
#include <string>

namespace luft::app {

// "54%", or "-" if no game is finished.
std::string score_text(const ResultTally& tally, Color side);

// White's wins, the draws and Black's wins, side by side in `width` columns, after two spaces.
// Empty unless standard output is a terminal.
std::string score_bar(const ResultTally& tally, int width);

}  // namespace luft::app
