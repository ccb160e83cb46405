#pragma once

#include <luft/model/time_control.hpp>

namespace luft::detail {

// People give a stage's time in minutes, and PGN's TimeControl tag gives it in seconds.
enum class StageUnit : std::uint8_t { minutes, seconds };

Result<TimeControl> parse_time_control(std::string_view text, StageUnit unit);
std::string write_time_control(const TimeControl& control, StageUnit unit);

}  // namespace luft::detail
