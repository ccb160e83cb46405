#pragma once

#include <array>
#include <cstdint>
#include <luft/core/position.hpp>
#include <optional>
#include <vector>

namespace luft::detail {

// The positions that a search has met, each with the move that led to it. They are compared whole,
// because a proof must not rest on a hash.
class PositionTable {
 public:
  using Index = std::uint32_t;
  static constexpr Index root = 0;
  static constexpr std::size_t largest_capacity = 16'000'000;

  PositionTable(const Position& start, std::size_t capacity);

  // Nothing if the position is there already.
  std::optional<Index> add(const Position& position, Index parent, Move move);

  [[nodiscard]] std::size_t size() const noexcept { return entries_.size(); }
  // Its counters are not kept.
  [[nodiscard]] Position position(Index index) const noexcept;
  [[nodiscard]] std::vector<Move> line_to(Index index) const;

 private:
  struct Entry {
    // Three bits for each square's piece, and one for its colour.
    std::array<Bitboard, 4> planes;
    Index parent;
    Move move;
    std::uint8_t en_passant;
    Color turn;

    [[nodiscard]] std::uint64_t hash() const noexcept;
  };

  void grow();

  bool chess960_;
  std::size_t capacity_;
  std::vector<Entry> entries_;
  // Open addressing. A slot has an index plus one in its low bits, and part of the hash above.
  std::vector<std::uint32_t> slots_;
};

}  // namespace luft::detail
