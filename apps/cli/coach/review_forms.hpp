#pragma once

#include <luft/coach/report.hpp>

#include "cli/coach/reviewing.hpp"
#include "common/review_json.hpp"

// A review and a player's report, for people and for programs.
namespace luft::app {

std::string review_text(const ReviewedGame& game);
std::string report_text(const PlayerReport& report, std::string_view player);

Json review_json(const ReviewedGame& game);

}  // namespace luft::app
