#pragma once

#include <array>
#include <optional>
#include <vector>

#include "adjudication/guide.hpp"
#include "adjudication/position_table.hpp"

namespace luft::detail {

// The positions whose moves are yet to be tried, most promising first.
//
// A guess alone would spend the budget on thousands of positions that differ by idle moves. So, as
// in best-first width search, those come first that show something new for their distance from
// mate: a piece on a new square, and after them a new pairing of two pieces' squares.
class Frontier {
 public:
  using Index = PositionTable::Index;

  explicit Frontier(Color winner) : winner_(winner) {}

  // Indices must come in order, from 1. `move` led to `state`.
  void push(Index index, const State& state, Move move);
  std::optional<Index> pop() noexcept;

 private:
  static constexpr int kinds = 12;
  static constexpr int distances = farthest_from_mate + 1;
  static constexpr int band_width = 4;
  enum Novelty { new_square, new_pairing, nothing_new };
  // Where each kind of piece has been seen, while one piece stood on one square.
  using Company = std::array<Bitboard, kinds>;

  Novelty note(const State& state, int square, int band);

  Color winner_;
  // For each band of distances, an index into `companies_` for each piece and square, or 0.
  std::array<std::vector<std::uint16_t>, distances / band_width> seen_;
  std::vector<Company> companies_{1};
  // A stack for each priority, as linked lists that end in 0.
  std::array<Index, (nothing_new + 1) * distances> tops_{};
  std::vector<Index> below_{0};
  std::size_t first_filled_ = tops_.size();
};

}  // namespace luft::detail
