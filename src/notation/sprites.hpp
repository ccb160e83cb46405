#pragma once

#include <string_view>
#include <vector>

namespace luft::detail {

// A piece as rows of pixels, with '#' for ink.
using Sprite = std::vector<std::string_view>;

// The largest that is lower than `pixels`, for a black figurine. Empty if there is none.
Sprite sprite_of(std::string_view figurine, int pixels);

}  // namespace luft::detail
