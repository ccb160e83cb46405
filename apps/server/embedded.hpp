#pragma once

#include <string_view>

namespace luft::app {

// A file of the page, or "pieces": the twelve SVG groups "wk" to "bp", each 40 units square.
// Empty for any other name. web/build.js writes the definition.
std::string_view embedded_file(std::string_view name);

}  // namespace luft::app
