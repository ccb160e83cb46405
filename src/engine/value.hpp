#pragma once

// Inside the engine a value is an int: centipawns for the side to move, or a distance to mate.
namespace luft::detail {

inline constexpr int max_ply = 128;
inline constexpr int max_depth = 100;

inline constexpr int mate_value = 32000;
inline constexpr int infinite_value = mate_value + 1;
inline constexpr int no_value = mate_value + 2;
// No evaluation goes beyond this, however many queens there are.
inline constexpr int max_evaluation = 20000;

constexpr int mate_in(int plies) noexcept { return mate_value - plies; }
constexpr int mated_in(int plies) noexcept { return plies - mate_value; }
constexpr bool is_win(int value) noexcept { return value >= mate_in(max_ply); }
constexpr bool is_loss(int value) noexcept { return value <= mated_in(max_ply); }
constexpr bool is_decisive(int value) noexcept { return is_win(value) || is_loss(value); }

}  // namespace luft::detail
