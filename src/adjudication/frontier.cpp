#include "adjudication/frontier.hpp"

#include "core/board_geometry.hpp"

namespace luft::detail {

void Frontier::push(Index index, const State& state, Move move) {
  const int estimate = distance_to_mate(state, winner_);
  const std::size_t priority =
      note(state, move.to().index(), estimate / band_width) * distances + estimate;
  below_.push_back(tops_[priority]);
  tops_[priority] = index;
  first_filled_ = std::min(first_filled_, priority);
}

std::optional<Frontier::Index> Frontier::pop() noexcept {
  while (first_filled_ < tops_.size() && tops_[first_filled_] == 0) ++first_filled_;
  if (first_filled_ == tops_.size()) return std::nullopt;
  const Index index = tops_[first_filled_];
  tops_[first_filled_] = below_[index];
  return index;
}

// Only the piece that has just arrived on `square` can make a position new.
Frontier::Novelty Frontier::note(const State& state, int square, int band) {
  if (seen_[band].empty()) seen_[band].resize(kinds * 64);
  const int kind = 2 * index_of(state.type_at(square)) + index_of(state.color_at(square));
  std::uint16_t& entry = seen_[band][64 * kind + square];
  const bool is_first = entry == 0;
  if (is_first) {
    entry = static_cast<std::uint16_t>(companies_.size());
    companies_.emplace_back();
  }

  Company& company = companies_[entry];
  Bitboard strangers = 0;
  for (int other = 0; other < kinds; ++other) {
    const Bitboard pieces = state.of(static_cast<PieceType>(other / 2)) & state.colors[other % 2];
    strangers |= pieces & ~company[other];
    company[other] |= pieces;
  }
  if (is_first) return new_square;
  return strangers != 0 ? new_pairing : nothing_new;
}

}  // namespace luft::detail
