// What makes a definition senseless. Each gives the cause, as the end of a sentence, or nothing.
#pragma once

#include <luft/variant/rules.hpp>
#include <optional>
#include <string>

#include "variant/tables.hpp"

namespace luft::variants::detail {

using Fault = std::optional<std::string>;

// The size, the numbers, and the letters and names of the pieces.
Fault fault_in_outline(const Rules& rules);
// What a piece's methods have said.
Fault fault_in_kind(const Kind& kind, const Movements& movements, SquareSet board);
// The rules that name kinds of piece, once `tables` has those.
Fault fault_in_roles(const Tables& tables);

}  // namespace luft::variants::detail
