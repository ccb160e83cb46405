#include "notation/sprites.hpp"

#include <array>
#include <luft/core/piece_type.hpp>
#include <span>

namespace luft::detail {
namespace {

// Side by side, in the order of PieceType.
// clang-format off
constexpr std::array<std::string_view, 7> small_sprites{
    "....... ...#... ...#... ....... #..#..# ...#...",
    "...#... ..####. ..##.#. .#.#.#. #.###.# ..###..",
    "..###.. .#.#### .##.##. .#####. ####### ...#...",
    "...#... ####### .#####. ..###.. .#####. .#####.",
    "..###.. ##.#### ..###.. ..###.. ..###.. #######",
    "..###.. ..####. ...#... ..###.. ..###.. .#####.",
    ".#####. .###### .#####. .#####. .#####. .#####.",
};
constexpr std::array<std::string_view, 9> large_sprites{
    "......... ...#.#... ....#.... ......... #...#...# ....#....",
    "......... ...####.. ...###... .##.#.##. #.#.#.#.# ...###...",
    "...###... ..######. ..###.#.. .#######. ######### ....#....",
    "...###... .##.##### ..##.##.. ..#####.. .#######. .##.#.##.",
    "....#.... ######### ..#####.. ..#####.. .#######. #########",
    "..#####.. ###..#### ...###... ..#####.. ..#####.. #########",
    "...###... ....##### ....#.... ..#####.. ...###... .#######.",
    "..#####.. ...###### ..#####.. .#######. ..#####.. ..#####..",
    ".#######. ..####### .#######. .#######. .#######. .#######.",
};
// clang-format on

}  // namespace

Sprite sprite_of(std::string_view figurine, int pixels) {
  std::span<const std::string_view> sheet;
  if (pixels > std::ssize(small_sprites)) sheet = small_sprites;
  if (pixels > std::ssize(large_sprites)) sheet = large_sprites;
  Sprite sprite;
  for (std::size_t type = 0; type < 6; ++type) {
    if (figurine != ColoredPiece{Color::black, static_cast<PieceType>(type)}.symbol()) continue;
    for (const std::string_view row : sheet)
      sprite.push_back(row.substr(type * (sheet.size() + 1), sheet.size()));
  }
  return sprite;
}

}  // namespace luft::detail
