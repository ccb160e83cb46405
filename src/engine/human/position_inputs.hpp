#pragma once

#include "engine/human/glance.hpp"
#include "engine/human/inputs.hpp"
#include "engine/human/situation.hpp"

// The model's inputs for a position as a whole. A side is 0 for the mover's, and 1 for the other.
namespace luft::detail {
namespace position_input {

inline constexpr InputGroup<2, 6, 64> piece{0};  // side, type, square
inline constexpr InputGroup<2, 6> en_prise_type{piece.end()};
inline constexpr InputGroup<2, 64> en_prise_square{en_prise_type.end()};
inline constexpr InputGroup<2, 7, 2> last_piece{en_prise_square.end()};  // and whether it captured
inline constexpr InputGroup<2, 64> last_destination{last_piece.end()};
inline constexpr InputGroup<64> last_origin{last_destination.end()};
inline constexpr InputGroup<2, 2> castling_right{last_origin.end()};
inline constexpr InputGroup<2, 5, 4> piece_count{castling_right.end()};
inline constexpr InputGroup<2, 12> color_and_stage{piece_count.end()};
inline constexpr InputGroup<6> halfmove_clock{color_and_stage.end()};
inline constexpr InputGroup<leads> standing{halfmove_clock.end()};
inline constexpr InputGroup<leads> best_gain{standing.end()};
inline constexpr InputGroup<losses> threat{best_gain.end()};
inline constexpr InputGroup<2, 2> check_and_mate_threat{threat.end()};
inline constexpr int count = check_and_mate_threat.end();

}  // namespace position_input

void add_position_inputs(const Situation& situation, const Glance& glance, Inputs& inputs);

}  // namespace luft::detail
