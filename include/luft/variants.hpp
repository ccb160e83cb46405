/// All of the variant layer. Its names are those of standard chess, in `luft::variants`, so write
/// `using namespace luft::variants;` in place of `using namespace luft;`, and not beside it.
#pragma once

#include <luft/variant/built_in.hpp>
#include <luft/variant/catalog.hpp>
#include <luft/variant/game.hpp>
#include <luft/variant/opponent.hpp>
#include <luft/variant/pieces.hpp>
