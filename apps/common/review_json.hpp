#pragma once

#include <luft/coach/report.hpp>

#include "common/json.hpp"

// The parts of a review that `luft review --json` and the server both give.
// docs/programmers/json.md lists them.
namespace luft::app {

template <class Named>
Json name_or_null(const std::optional<Named>& value) {
  return value ? Json(to_string(*value)) : Json{};
}

Json tally_json(const MoveTally& tally);
// The last opening that the mainline reaches, and the "plies" up to there.
Json named_opening_json(const PgnGame& record);
Json report_json(const PlayerReport& report, std::string_view player);

}  // namespace luft::app
