#pragma once

#include <luft/adjudication/winnability.hpp>

namespace luft::app {

// `winnability()` for any number of threads at once, in bounded memory: only two of them at a time
// get to make a long search.
Winnability rationed_winnability(const Position& position, Color color,
                                 const WinnabilityOptions& options = {});

}  // namespace luft::app
