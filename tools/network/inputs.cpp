#include "network/inputs.hpp"

#include <algorithm>
#include <luft/core/square_set.hpp>
#include <stdexcept>

#include "core/single_move.hpp"

namespace luft::tools {
namespace {

using namespace detail;

Bitboard mirrored_files(Bitboard set) {
  set = (set >> 1 & 0x5555555555555555) | (set & 0x5555555555555555) << 1;
  set = (set >> 2 & 0x3333333333333333) | (set & 0x3333333333333333) << 2;
  return (set >> 4 & 0x0f0f0f0f0f0f0f0f) | (set & 0x0f0f0f0f0f0f0f0f) << 4;
}

// The position as `view_of` turns it: the side plays White, with its king on the queenside.
State as_seen_by(Color side, State state) {
  const bool mirror = is_mirrored(state, side);
  if (side == Color::black) std::swap(state.colors[0], state.colors[1]);
  for (Bitboard* set : {&state.colors.front(), &state.colors.back(), &state.pawns, &state.knights,
                        &state.diagonal, &state.orthogonal, &state.kings, &state.castling}) {
    if (side == Color::black) *set = SquareSet::from_bits(*set).mirrored().bits();
    if (mirror) *set = mirrored_files(*set);
  }
  return state;
}

// One side's pieces, and what they attack.
struct Army {
  Army(const State& state, Color side) : color(side), all(state.of(side)) {
    for (int type = 0; type < 6; ++type)
      pieces[type] = all & state.of(static_cast<PieceType>(type));
    add(pawn, pawn_attacks_west(color, pieces[pawn]));
    add(pawn, pawn_attacks_east(color, pieces[pawn]));
    add(king, king_attacks(state.king(color)));
    const Bitboard covered = pawn_attacks(opposite(color), state.pawns & ~all);
    for (int type = knight; type <= queen; ++type) {
      for (Bitboard left = pieces[type]; left != 0;) {
        const Bitboard reach = reach_of(type, pop_lowest(left), state.occupied());
        add(type, reach);
        least_mobility[type] = std::min(least_mobility[type], count(reach & ~all & ~covered));
        king_attackers += (reach & king_attacks(state.king(opposite(color)))) != 0 ? 1 : 0;
      }
    }
  }

  [[nodiscard]] Bitboard reach_of(int type, int square, Bitboard occupied) const {
    return attacks_of(color, static_cast<PieceType>(type), square, occupied);
  }

  void add(int type, Bitboard reach) {
    attacks[type] |= reach;
    attacks_twice |= attacks_once & reach;
    attacks_once |= reach;
  }

  static constexpr int pawn = 0, knight = 1, bishop = 2, rook = 3, queen = 4, king = 5;

  Color color;
  Bitboard all;
  std::array<Bitboard, 6> pieces{};
  std::array<Bitboard, 6> attacks{};
  Bitboard attacks_once = 0;
  Bitboard attacks_twice = 0;
  std::array<int, 6> least_mobility{99, 99, 99, 99, 99, 99};
  int king_attackers = 0;
};

constexpr int pawn = Army::pawn, knight = Army::knight, bishop = Army::bishop, rook = Army::rook,
              queen = Army::queen, king = Army::king;

// A plane with a rank for each number, in which the number's file is on. Above 7 counts as 7.
Bitboard tallies(const std::array<int, 8>& numbers) {
  Bitboard plane = 0;
  for (int rank = 0; rank < 8; ++rank) plane |= bit(8 * rank + std::min(numbers[rank], 7));
  return plane;
}

Bitboard whole_files(Bitboard set) {
  return set | ahead_of(Color::white, set) | ahead_of(Color::black, set);
}

Bitboard passed_pawns(const Army& ours, const Army& theirs) {
  const Bitboard stoppers = theirs.pieces[pawn] | beside(theirs.pieces[pawn]);
  return ours.pieces[pawn] & ~ahead_of(theirs.color, stoppers | ours.pieces[pawn]);
}

// The set, slid over the board until the square `centre`, on the queenside, comes to d4.
Bitboard around(int centre, Bitboard set) {
  for (int file = file_of(centre); file < 3; ++file) set = (set & ~file_h) << 1;
  return shift(set, 8 * (3 - rank_of(centre)));
}

class PlaneWriter {
 public:
  [[nodiscard]] const PatternInputs::Planes& planes() const {
    if (size_ != planes_.size()) throw std::logic_error{"PatternInputs::plane_count is too high."};
    return planes_;
  }

  void add(Bitboard plane) { planes_.at(size_++) = plane; }

  void add_activity(const Army& ours, const Army& theirs) {
    for (int type = knight; type <= queen; ++type) {
      add(ours.attacks[type] & ~ours.all & ~theirs.attacks[pawn]);
    }
    const Bitboard minors = ours.pieces[knight] | ours.pieces[bishop];
    add(minors & ~ahead_of(theirs.color, beside(theirs.pieces[pawn])) & ours.attacks[pawn]);
    add(ours.pieces[rook] & ~whole_files(ours.pieces[pawn]));
  }

  void add_pawns(const Army& ours, const Army& theirs) {
    const Bitboard pawns = ours.pieces[pawn];
    const Bitboard passed = passed_pawns(ours, theirs);
    const Bitboard in_the_way = ours.all | theirs.all | (theirs.attacks_once & ~ours.attacks_once);
    add(passed);
    add(passed & ~ahead_of(theirs.color, in_the_way));
    add(pawns & (ours.attacks[pawn] | beside(pawns)));
    add(pawns & ~beside(pawns | ahead_of(ours.color, pawns)));  // isolated or backward
    add(pawns & ~ahead_of(theirs.color, theirs.pieces[pawn]));
    add(pawns & shift(theirs.all, forward(theirs.color)));
  }

  void add_counts(const State& state, const Army& ours, const Army& theirs) {
    const auto& pieces = ours.pieces;
    const Bitboard bishops_squares = ((pieces[bishop] & light_squares) != 0 ? light_squares : 0) |
                                     ((pieces[bishop] & ~light_squares) != 0 ? ~light_squares : 0);
    add(tallies({count(pieces[pawn]), count(pieces[knight]), count(pieces[bishop]),
                 count(pieces[rook]), count(pieces[queen]), count(pieces[pawn] & bishops_squares),
                 count(theirs.pieces[bishop] & ~bishops_squares),
                 count(state.castling & ours.all)}));

    const int their_king = lowest(theirs.pieces[king]);
    const auto safe_checks = [&](int type) {
      return count(ours.attacks[type] & ours.reach_of(type, their_king, state.occupied()) &
                   ~ours.all & ~theirs.attacks_once);
    };
    const auto& mobility = ours.least_mobility;
    add(tallies({mobility[knight], mobility[bishop], mobility[rook], mobility[queen] / 2,
                 safe_checks(knight), safe_checks(bishop), safe_checks(rook), safe_checks(queen)}));

    const Bitboard pawn_files = whole_files(pieces[pawn]) & rank_1;
    const Bitboard pushes = pawn_steps(ours.color, pieces[pawn], state.occupied()) &
                            ~theirs.attacks[pawn] & (ours.attacks_once | ~theirs.attacks_once);
    const Bitboard their_officers = theirs.all & ~state.pawns;
    add(tallies({ours.king_attackers,
                 count(theirs.attacks[king] & ~theirs.all & ~ours.attacks_once),
                 count(pawn_files & ~(pawn_files << 1)), count(pieces[pawn]) - count(pawn_files),
                 count(pawn_attacks(ours.color, pushes) & their_officers), count(pushes),
                 count(theirs.pieces[pawn] & bishops_squares), pins(state, ours, their_king)}));
  }

  // All as seen from our king, so that a pattern is the same wherever the king stands.
  void add_king(const Army& ours, const Army& theirs) {
    const int centre = lowest(ours.pieces[king]);
    const Bitboard ring = king_attacks(centre);
    const Bitboard zone = ring | shift(ring, 8);
    for (const Bitboard set :
         {zone & theirs.attacks_once, zone & theirs.attacks_twice,
          ring & theirs.attacks_once & ~ours.attacks_twice, ours.pieces[pawn], theirs.pieces[pawn],
          passed_pawns(ours, theirs), passed_pawns(theirs, ours),
          ours.pieces[knight] | ours.pieces[bishop], theirs.pieces[knight], theirs.pieces[queen],
          theirs.pieces[king]}) {
      add(around(centre, set));
    }
  }

 private:
  static int pins(const State& state, const Army& ours, int their_king) {
    Bitboard sliders = ours.all & ((bishop_attacks(their_king, 0) & state.diagonal) |
                                   (rook_attacks(their_king, 0) & state.orthogonal));
    int found = 0;
    while (sliders != 0) {
      found += count(between(their_king, pop_lowest(sliders)) & state.occupied()) == 1 ? 1 : 0;
    }
    return found;
  }

  PatternInputs::Planes planes_{};
  std::size_t size_ = 0;
};

}  // namespace

EngineInputs::Planes EngineInputs::planes(const State& state, Color side) {
  const State seen = as_seen_by(side, state);
  Planes planes{};
  for (int plane = 0; plane < 2 * piece_kind_count; ++plane) {
    planes[plane] = seen.of(static_cast<PieceType>(plane / 2)) & seen.colors[plane % 2];
  }
  const Threats threats = Threats::in(seen);
  for (Bitboard left = threats.squares(); left != 0;) {
    const int input = input_at(threats, pop_lowest(left));
    planes[input / 64] |= bit(input % 64);
  }
  return planes;
}

PatternInputs::Planes PatternInputs::planes(const State& state, Color side) {
  const State seen = as_seen_by(side, state);
  const std::array armies{Army{seen, Color::white}, Army{seen, Color::black}};
  PlaneWriter writer;
  for (const Bitboard plane : EngineInputs::planes(state, side)) writer.add(plane);
  for (const int army : {0, 1}) {
    writer.add_activity(armies[army], armies[1 - army]);
    writer.add_pawns(armies[army], armies[1 - army]);
    writer.add_counts(seen, armies[army], armies[1 - army]);
  }
  writer.add_king(armies[0], armies[1]);
  return writer.planes();
}

}  // namespace luft::tools
