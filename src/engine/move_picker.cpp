#include "engine/move_picker.hpp"

#include <bit>

namespace luft::detail {
namespace {

RankedMove ranked(Move move, int rank) noexcept {
  return RankedMove{rank} * 65536 + std::bit_cast<std::uint16_t>(move);
}

Move move_of(RankedMove entry) noexcept {
  return std::bit_cast<Move>(static_cast<std::uint16_t>(entry));
}

}  // namespace

void MovePicker::list_noisy() noexcept {
  const Color us = state().turn;
  const bool may_promote = (state().pawns & state().of(us) & relative_rank(us, 6)) != 0;
  for (const Move move : may_promote ? position_.legal_moves() : position_.legal_captures()) {
    if (move == first_ || !is_noisy(state(), move)) continue;
    moves_[end_++] = ranked(move, 16 * immediate_gain(state(), move) +
                                      history_.noisy(state(), move) / 4 - index_of(move.piece()));
  }
}

void MovePicker::list_quiet() noexcept {
  find_check_squares();
  const Color them = opposite(state().turn);
  const Bitboard pawn_guarded = pawn_attacks(them, state().pawns & state().of(them));
  for (const Move move : position_.legal_moves()) {
    if (move == first_ || move == killer_ || is_noisy(state(), move)) continue;
    const int to = move.to().index();
    int rank = history_.quiet(*context_, move);
    if (!has(state().pawns, move.from().index())) {
      rank += 8000 * (has(pawn_guarded, move.from().index()) - has(pawn_guarded, to));
    }
    if (is_direct_check(move)) rank += has(context_->attacked, to) ? 6000 : 16000;
    moves_[end_++] = ranked(move, rank);
  }
}

void MovePicker::find_check_squares() noexcept {
  const Color them = opposite(state().turn);
  const int king = state().king(them);
  const Bitboard diagonals = bishop_attacks(king, state().occupied());
  const Bitboard lines = rook_attacks(king, state().occupied());
  check_squares_ = {
      pawn_attacks_from(them, king), knight_attacks(king), diagonals, lines, diagonals | lines, 0};
}

Move MovePicker::next_quiet() noexcept {
  if (wants_quiet_) return next_ < end_ ? move_of(take_best()) : Move{};
  while (wants_checks_ && next_ < end_) {
    const Move move = move_of(moves_[next_++]);
    if (is_direct_check(move)) return move;
  }
  return Move{};
}

RankedMove MovePicker::take_best() noexcept {
  int best = next_;
  RankedMove entry = moves_[best];
  for (int index = next_ + 1; index < end_; ++index) {
    best = moves_[index] > entry ? index : best;
    entry = std::max(entry, moves_[index]);
  }
  moves_[best] = moves_[next_++];
  return entry;
}

Move MovePicker::next_sound() noexcept {
  while (next_ < end_) {
    const RankedMove entry = take_best();
    if (is_sound(move_of(entry))) return move_of(entry);
    moves_[unsound_++] = entry;
  }
  return Move{};
}

Move MovePicker::next() noexcept {
  switch (stage_) {
    case Stage::first:
      stage_ = Stage::list_noisy;
      if (first_ != Move{}) return first_;
      [[fallthrough]];
    case Stage::list_noisy:
      list_noisy();
      stage_ = Stage::sound;
      [[fallthrough]];
    case Stage::sound:
      if (const Move move = next_sound(); move != Move{} || context_ == nullptr) return move;
      stage_ = Stage::list_quiet;
      if (wants_checks_ && killer_ != Move{} && killer_ != first_ && !is_noisy(state(), killer_) &&
          position_.is_legal(killer_)) {
        return killer_;
      }
      [[fallthrough]];
    case Stage::list_quiet:
      if (wants_checks_) list_quiet();
      stage_ = Stage::quiet;
      [[fallthrough]];
    case Stage::quiet:
      if (const Move move = next_quiet(); move != Move{}) return move;
      next_ = 0;
      stage_ = Stage::unsound;
      [[fallthrough]];
    case Stage::unsound: break;
  }
  return next_ < unsound_ ? move_of(moves_[next_++]) : Move{};
}

}  // namespace luft::detail
