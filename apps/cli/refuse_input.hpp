#pragma once

#include "common/failure.hpp"

namespace luft::app {

// Says why a position or a move from the command line is refused. `ply` counts the given moves
// from 1, and is 0 for a bad position.
ExitStatus refuse_input(const Error& error, std::size_t ply, bool as_json);

}  // namespace luft::app
