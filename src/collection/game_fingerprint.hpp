#pragma once

#include <luft/collection/fingerprint.hpp>

#include "collection/tags.hpp"

namespace luft::detail {

// `GameIdentity::game()`, without a tree. `other_start` is a FEN, or empty for the standard start,
// and a null move is `Move{}`. Databases store it, so a change needs a new version of their format.
Fingerprint game_fingerprint(detail::TagValues tags, std::string_view other_start,
                             std::span<const Move> mainline, PgnResult result);

}  // namespace luft::detail
