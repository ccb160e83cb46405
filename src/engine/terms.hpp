#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// The evaluation is a sum of counts times weights. A term is a named run of those weights.
namespace luft::detail {

// What one occurrence is worth with all the pieces on the board, and with none.
struct Weight {
  std::int16_t opening;
  std::int16_t ending;
};

// Which weights of a term are neighbours, and so should be alike.
enum class Shape : std::uint8_t {
  separate,
  curve,
  half_board,  // eight ranks of four files, from the edge to the centre
};

// name, weights, shape. Ranks are counted from the owner's side.
#define LUFT_TERMS(TERM)                   \
  TERM(material, 5, separate)              \
  TERM(pawn_square, 32, half_board)        \
  TERM(knight_square, 32, half_board)      \
  TERM(bishop_square, 32, half_board)      \
  TERM(rook_square, 32, half_board)        \
  TERM(queen_square, 32, half_board)       \
  TERM(king_square, 32, half_board)        \
  TERM(knight_mobility, 9, curve)          \
  TERM(bishop_mobility, 14, curve)         \
  TERM(rook_mobility, 15, curve)           \
  TERM(queen_mobility, 28, curve)          \
  TERM(tempo, 1, separate)                 \
  TERM(bishop_pair, 1, separate)           \
  TERM(piece_per_pawn, 4, separate)        \
  TERM(pawn_on_bishop_color, 2, separate)  \
  TERM(bishop_sees_centre, 1, separate)    \
  TERM(outpost, 4, separate)               \
  TERM(minor_behind_pawn, 2, separate)     \
  TERM(piece_king_distance, 4, separate)   \
  TERM(piece_enemy_distance, 4, separate)  \
  TERM(rook_file, 3, separate)             \
  TERM(pinned_piece, 2, separate)          \
  TERM(castling_rights, 1, separate)       \
  TERM(space, 1, separate)                 \
  TERM(contested_square, 1, separate)      \
  TERM(isolated_pawn, 2, separate)         \
  TERM(backward_pawn, 2, separate)         \
  TERM(doubled_pawn, 1, separate)          \
  TERM(phalanx_by_rank, 6, curve)          \
  TERM(supported_by_rank, 6, curve)        \
  TERM(candidate_by_rank, 6, curve)        \
  TERM(passer_by_rank, 6, curve)           \
  TERM(passer_blocked, 6, curve)           \
  TERM(passer_safe_step, 6, curve)         \
  TERM(passer_safe_path, 6, curve)         \
  TERM(passer_escorted, 6, curve)          \
  TERM(passer_king_distance, 6, curve)     \
  TERM(passer_enemy_distance, 6, curve)    \
  TERM(passer_edge_distance, 1, separate)  \
  TERM(passer_unstoppable, 1, separate)    \
  TERM(shelter_king_file, 5, separate)     \
  TERM(shelter_inner_file, 5, separate)    \
  TERM(shelter_outer_file, 5, separate)    \
  TERM(storm, 5, separate)                 \
  TERM(blocked_storm, 5, separate)         \
  TERM(king_pawn_distance, 1, separate)    \
  TERM(king_zone_attack, 4, separate)      \
  TERM(safe_check, 4, separate)            \
  TERM(unsafe_check, 1, separate)          \
  TERM(open_line_to_king, 1, separate)     \
  TERM(king_flank_attack, 1, separate)     \
  TERM(attack_with_queen, 16, curve)       \
  TERM(attack_without_queen, 16, curve)    \
  TERM(threat_by_pawn, 5, separate)        \
  TERM(threat_by_minor, 5, separate)       \
  TERM(threat_by_rook, 5, separate)        \
  TERM(threat_by_king, 2, separate)        \
  TERM(threat_by_pawn_step, 1, separate)   \
  TERM(threat_to_harry_queen, 2, separate) \
  TERM(hanging_piece, 2, separate)

#define LUFT_ENUMERATOR(name, size, shape) name,
enum class Term : std::uint8_t { LUFT_TERMS(LUFT_ENUMERATOR) };
#undef LUFT_ENUMERATOR

struct TermLayout {
  std::string_view name;
  int size;
  Shape shape;
  int first = 0;
};

#define LUFT_LAYOUT(name, size, shape) TermLayout{#name, size, Shape::shape},
inline constexpr auto term_layouts = [] {
  std::array layouts{LUFT_TERMS(LUFT_LAYOUT)};
  int first = 0;
  for (TermLayout& layout : layouts) {
    layout.first = first;
    first += layout.size;
  }
  return layouts;
}();
#undef LUFT_LAYOUT
#undef LUFT_TERMS

inline constexpr int weight_count = term_layouts.back().first + term_layouts.back().size;

constexpr int weight_index(Term term, int offset = 0) noexcept {
  return term_layouts[static_cast<int>(term)].first + offset;
}

}  // namespace luft::detail
