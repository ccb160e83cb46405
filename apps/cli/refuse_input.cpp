#include "cli/refuse_input.hpp"

#include <fmt/core.h>

#include "common/json.hpp"
#include "common/terminal.hpp"

namespace luft::app {

ExitStatus refuse_input(const Error& error, std::size_t ply, bool as_json) {
  if (as_json) {
    Json details = error_json(error);
    if (ply > 0) details["ply"] = ply;
    print(json_line({{"error", details}}));
  } else if (ply > 0) {
    report(fmt::format("Move {} of those given is refused. {}", ply, error.message()));
  } else {
    report(error.message());
  }
  return ExitStatus::bad_input;
}

}  // namespace luft::app
