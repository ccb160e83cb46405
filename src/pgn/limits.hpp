#pragma once

#include <cstddef>

// The reader's limits. <luft/pgn/reader.hpp> and docs/programmers/pgn.md state them.
namespace luft::detail {

inline constexpr std::size_t longest_pgn_word = 255;
inline constexpr std::size_t longest_pgn_string = 1 << 20;  // a comment or a tag's value
inline constexpr std::size_t largest_pgn_game = 8 << 20;
inline constexpr std::size_t most_pgn_tags = 1000;
inline constexpr int most_pgn_moves = 250'000;
inline constexpr int deepest_pgn_nesting = 1000;
inline constexpr std::size_t most_pgn_problems = 100;

}  // namespace luft::detail
