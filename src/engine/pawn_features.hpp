#pragma once

#include "core/board_geometry.hpp"
#include "engine/terms.hpp"

// The features that depend on pawns and kings alone, and so can be cached. They go to a tally,
// which has `add<Color>(Term, int offset, int count)`.
namespace luft::detail {

template <Color Us, class Tally>
class PawnFeatures {
 public:
  PawnFeatures(const State& state, Tally& tally) noexcept : state_(state), tally_(tally) {}

  // Returns the passed pawns.
  Bitboard run() {
    Bitboard passers = 0;
    int nearest = ours_ == 0 ? 0 : 7;
    for (Bitboard pawns = ours_; pawns != 0;) {
      const int square = pop_lowest(pawns);
      add(Term::pawn_square, 4 * rank_for(Us, square) + edge_distance(file_of(square)));
      structure(square);
      if (is_passed(square)) {
        passers |= bit(square);
        passer(square);
      }
      nearest = std::min(nearest, distance(king_, square));
    }
    add(Term::material, index_of(PieceType::pawn), count(ours_));
    add(Term::king_pawn_distance, 0, nearest);
    add(Term::king_square, 4 * rank_for(Us, king_) + edge_distance(file_of(king_)));
    shelter();
    return passers;
  }

 private:
  static constexpr Color them = opposite(Us);
  static constexpr int up = forward(Us);

  LUFT_INLINE void add(Term term, int offset = 0, int times = 1) {
    tally_.template add<Us>(term, offset, times);
  }

  [[nodiscard]] bool is_passed(int square) const noexcept {
    const Bitboard path = ahead_of(Us, bit(square));
    return (path & ours_) == 0 && ((path | beside(path)) & theirs_) == 0;
  }

  void structure(int square) {
    const int steps = rank_for(Us, square) - 1;
    const Bitboard path = ahead_of(Us, bit(square));
    const Bitboard neighbours = ours_ & beside(file_bits(file_of(square)));
    const Bitboard helpers = neighbours & ~beside(path);
    const Bitboard sentries = theirs_ & beside(path);
    const bool is_open = (path & theirs_) == 0;

    if (neighbours == 0) {
      add(Term::isolated_pawn, is_open);
    } else if (helpers == 0 && (pawn_attacks_from(Us, square + up) & theirs_) != 0) {
      add(Term::backward_pawn, is_open);
    }
    if ((path & ours_) != 0) add(Term::doubled_pawn);
    if ((beside(bit(square)) & ours_) != 0) add(Term::phalanx_by_rank, steps);
    add(Term::supported_by_rank, steps, count(pawn_attacks_from(them, square) & ours_));
    if (is_open && sentries != 0 && count(helpers) >= count(sentries)) {
      add(Term::candidate_by_rank, steps);
    }
  }

  void passer(int square) {
    const int steps = rank_for(Us, square) - 1;
    add(Term::passer_by_rank, steps);
    add(Term::passer_edge_distance, 0, edge_distance(file_of(square)));
    // Measured from a middling distance, so that `passer_by_rank` keeps its meaning.
    add(Term::passer_king_distance, steps, std::min(distance(king_, square + up), 5) - 3);
    add(Term::passer_enemy_distance, steps,
        std::min(distance(state_.king(them), square + up), 5) - 3);
  }

  void shelter() {
    const int middle = std::clamp(file_of(king_), 1, 6);
    const int inwards = middle < 4 ? 1 : -1;
    shelter_on(middle, Term::shelter_king_file);
    shelter_on(middle + inwards, Term::shelter_inner_file);
    shelter_on(middle - inwards, Term::shelter_outer_file);
  }

  void shelter_on(int file, Term term) {
    const Bitboard level = bit(8 * rank_of(king_) + file);
    const Bitboard front = level | ahead_of(Us, level);
    // 0 for no pawn; then level with the king or one rank ahead, two ranks, three, and more.
    const auto nearness = [&](Bitboard pawns) {
      if (pawns == 0) return 0;
      return std::clamp(gap(rank_of(rearmost(Us, pawns)), rank_of(king_)), 1, 4);
    };
    add(term, nearness(ours_ & front));
    const bool is_blocked = (shift(ours_ & front, up) & theirs_) != 0;
    add(is_blocked ? Term::blocked_storm : Term::storm, nearness(theirs_ & front));
  }

  const State& state_;
  Tally& tally_;
  const Bitboard ours_ = state_.pawns & state_.of(Us);
  const Bitboard theirs_ = state_.pawns & state_.of(them);
  const int king_ = state_.king(Us);
};

// Returns the passed pawns of both sides.
template <class Tally>
Bitboard tally_pawn_features(const State& state, Tally& tally) {
  return PawnFeatures<Color::white, Tally>{state, tally}.run() |
         PawnFeatures<Color::black, Tally>{state, tally}.run();
}

}  // namespace luft::detail
