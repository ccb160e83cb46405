#include <algorithm>
#include <cstdlib>
#include <luft/engine/tablebase.hpp>
#include <tuple>

#include "core/draw_rules.hpp"

namespace luft {
namespace {

Wdl outcome_of(int dtz, int halfmove_clock) noexcept {
  if (dtz == 0) return Wdl::draw;
  const bool is_in_time = std::abs(dtz) + halfmove_clock <= detail::quiet_plies_to_claim;
  if (dtz > 0) return is_in_time ? Wdl::win : Wdl::cursed_win;
  return is_in_time ? Wdl::loss : Wdl::blessed_loss;
}

}  // namespace

TablebaseMove::TablebaseMove(const Position& position, Move move, int dtz) noexcept
    : move_(move), dtz_(dtz) {
  Position next = position;
  next.play_unchecked(move);
  is_checkmate_ = next.is_checkmate();
  const bool beats_the_clock = is_checkmate_ || next.halfmove_clock() == 0;
  wdl_ = outcome_of(dtz, beats_the_clock ? 0 : position.halfmove_clock());
}

TablebaseEntry::TablebaseEntry(int dtz, std::vector<TablebaseMove> moves)
    : dtz_(dtz), moves_(std::move(moves)) {
  const auto worth = [](const TablebaseMove& move) {
    return std::tuple{move.wdl_with_clock(), move.is_checkmate(), -move.dtz()};
  };
  std::stable_sort(moves_.begin(), moves_.end(),
                   [&](const auto& a, const auto& b) { return worth(a) > worth(b); });
}

Wdl TablebaseEntry::wdl() const noexcept { return outcome_of(dtz_, 0); }

Wdl TablebaseEntry::wdl_with_clock() const noexcept {
  return moves_.empty() ? wdl() : moves_.front().wdl_with_clock();
}

std::optional<Move> TablebaseEntry::best_move() const noexcept {
  if (moves_.empty()) return std::nullopt;
  return moves_.front().move();
}

}  // namespace luft
