#pragma once

#include "cli/play/saved_variant.hpp"
#include "cli/play/table.hpp"

namespace luft::app {

// A table for a variant, against `variants::Opponent`.
std::unique_ptr<Table> make_variant_table(SavedVariant saved, const Players& players);

}  // namespace luft::app
