#include "adjudication/mobility.hpp"

#include "adjudication/steps.hpp"
#include "core/key.hpp"

namespace luft::detail {

Mobility::Mobility(const State& state) noexcept
    : state_(state), walls_(state.occupied()), bound_(state.pawns) {
  for (Bitboard pieces = state.occupied(); pieces != 0;) {
    const int home = pop_lowest(pieces);
    ranges_[size_++] = {bit(home), 0, 0, 0, home, state.type_at(home), state.color_at(home)};
  }
  allow_special_moves();
  while (widen()) {
  }
}

Bitboard Mobility::guarded_by(Color color) const noexcept {
  const Bitboard own = walls_ & state_.of(color);
  return pawn_attacks(color, own & state_.pawns) | knight_steps(own & state_.knights) |
         diagonal_steps(own & (state_.diagonal | state_.kings)) |
         orthogonal_steps(own & (state_.orthogonal | state_.kings));
}

bool Mobility::has_only_king_moves(Color color) const noexcept {
  return (state_.of(color) & (~(walls_ | state_.kings) | state_.castling)) == 0;
}

// Later captures en passant need no care: the pawn could as well have stopped on the square that
// it crossed.
void Mobility::allow_special_moves() noexcept {
  if (const int crossed = usable_en_passant(state_); crossed != 0) {
    prey_[index_of(opposite(state_.turn))] |= bit(crossed);
    strikes_[index_of(state_.turn)] |= bit(crossed - forward(state_.turn));
  }
  for (Bitboard rooks = state_.castling; rooks != 0;) {
    const int rook = pop_lowest(rooks);
    const Color color = state_.color_at(rook);
    const int king = state_.king(color);
    const CastlingSide side = rook > king ? CastlingSide::kingside : CastlingSide::queenside;
    ranges_[slot(king)].squares |= bit(castled_king_square(color, side));
    ranges_[slot(rook)].squares |= bit(castled_rook_square(color, side));
  }
}

// One round over all pieces. Returns whether it learnt anything.
bool Mobility::widen() noexcept {
  const auto knowledge = [this] {
    return std::array{walls_, bound_, prey_[0], prey_[1], strikes_[0], strikes_[1]};
  };
  const auto before = knowledge();
  bool has_grown = false;
  for (Range& range : std::span{ranges_.data(), size_}) {
    const Bitboard squares = range.squares;
    const bool is_king = range.type == PieceType::king;
    if (range.type == PieceType::pawn) {
      widen_pawn(range);
    } else if (is_king) {
      widen_king(range);
    } else {
      widen_piece(range);
    }
    has_grown |= range.squares != squares;

    const int own = index_of(range.color);
    const Bitboard barred = is_king ? guarded_by(opposite(range.color)) | range.dead_ends : 0;
    strikes_[own] |= range.attacks & ~barred;
    if (!is_king) prey_[own] |= range.anywhere();
    const bool may_be_taken = !is_king && (range.anywhere() & strikes_[1 - own]) != 0;
    if (may_be_taken) bound_ &= ~bit(range.home);
    if (may_be_taken || (range.squares | range.dead_ends) != bit(range.home))
      walls_ &= ~bit(range.home);
  }
  return has_grown || knowledge() != before;
}

// A slider gets nowhere that single steps would not take it.
void Mobility::widen_piece(Range& range) const noexcept {
  const auto step = [&](Bitboard set) { return steps_of(range.type, set); };
  range.squares = flood(range.squares, ~walls_, step);
  range.attacks = step(range.squares);
}

void Mobility::widen_king(Range& range) const noexcept {
  const Color them = opposite(range.color);
  const Bitboard barred = guarded_by(them) | (walls_ & state_.of(range.color));
  const Bitboard endings = smothering_squares(them);
  range.squares = flood(range.squares, ~(walls_ | barred | endings), king_steps);
  range.attacks = king_steps(range.squares);
  range.dead_ends = range.attacks & endings & ~barred;
}

// Where the other king would leave `victim` with no move, wherever the victim's king then stood.
// The game ends there, so what that king would capture on such a square frees nothing.
Bitboard Mobility::smothering_squares(Color victim) const noexcept {
  if (!has_only_king_moves(victim)) return 0;
  const Bitboard exits = ~(guarded_by(opposite(victim)) | (walls_ & state_.of(victim)));
  Bitboard smothering = all_squares;
  for (Bitboard squares = king(victim).squares; squares != 0 && smothering != 0;) {
    const int square = pop_lowest(squares);
    Bitboard covering = all_squares;
    for (Bitboard steps = king_attacks(square) & exits; steps != 0;) {
      covering &= king_attacks(pop_lowest(steps));
    }
    smothering &= covering | king_attacks(square) | bit(square);
  }
  return smothering;
}

void Mobility::widen_pawn(Range& range) noexcept {
  const Color us = range.color;
  const Bitboard prey = prey_[index_of(opposite(us))] & ~walls_;
  const auto advance = [&](Bitboard set) { return shift(set, forward(us)); };
  const auto capture = [&](Bitboard set) { return pawn_attacks(us, set) & prey; };

  const Bitboard straight = flood(bit(range.home), ~(walls_ | file_barrier(range)), advance);
  const Bitboard strayed =
      flood(capture(straight), ~walls_, [&](Bitboard set) { return advance(set) | capture(set); });
  if (strayed != 0) bound_ &= ~bit(range.home);
  range.squares |= straight | strayed;
  range.attacks = pawn_attacks(us, range.squares);

  if (const Bitboard arrivals = range.squares & relative_rank(us, 7); arrivals != 0) {
    const Bitboard as_queen = flood(arrivals, ~walls_, king_steps);
    const Bitboard as_knight = flood(arrivals, ~walls_, knight_steps);
    range.promoted = as_queen | as_knight;
    range.attacks |= king_steps(as_queen) | knight_steps(as_knight);
  }
}

// Without capturing, a pawn cannot get past one that is bound to its file.
Bitboard Mobility::file_barrier(const Range& pawn) const noexcept {
  const Bitboard ahead = ahead_of(pawn.color, bit(pawn.home)) & bound_;
  Bitboard barrier = ahead & state_.of(opposite(pawn.color));
  for (Bitboard leaders = ahead & state_.of(pawn.color); leaders != 0;) {
    const Range& leader = ranges_[slot(pop_lowest(leaders))];
    if (leader.promoted == 0) barrier |= bit(rearmost(opposite(pawn.color), leader.squares));
  }
  return barrier;
}

}  // namespace luft::detail
