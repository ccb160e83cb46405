#pragma once

#include <cstdint>
#include <luft/core/position.hpp>
#include <span>
#include <string>
#include <vector>

#include "database/catalogue.hpp"

// The index of a segment tells which of its games may reach a position, at any ply. It has a
// posting for each position of each game, except those shared with the game before it in the
// catalogue. A posting is a hash bucket and a rank. Sorted, the postings are close enough together
// to be stored as gaps of two bytes. About two games share a bucket by chance, so whoever asks has
// to replay the games that it names.
namespace luft::detail {

// The index is stored in rows, of which a question reads one.
inline constexpr std::size_t most_index_rows = 1024;

// Of the pieces alone. It belongs to the format.
LUFT_INLINE std::uint32_t placement_hash(const Position& position) noexcept {
  const State& state = Access::state(position);
  const auto mixed = [](std::uint64_t bits, std::uint64_t factor) {
    return (bits ^ bits >> 29) * factor;
  };
  const std::uint64_t sum =
      mixed(state.colors[0], 0xc72f'5b19'e4a8'd063) + mixed(state.pawns, 0xe915'7ac3'b68d'42f1) +
      mixed(state.knights, 0x8b61'f3d7'2c95'a40d) + mixed(state.diagonal, 0x9d4e'28b7'f1c3'6a85) +
      mixed(state.orthogonal, 0xb3a9'd645'07ef'1c2b) + mixed(state.kings, 0xd58c'91e3'4b7a'f629);
  return static_cast<std::uint32_t>(mixed(sum, 0xf247'6e9b'a3d1'85c7) >> 32);
}

// The rows, from the hashes of each game in the order of the ranks.
std::vector<std::string> build_index(std::span<const std::span<const std::uint32_t>> games);

struct IndexBucket {
  // Where `hash` belongs in an index of so many rows.
  IndexBucket(std::uint32_t hash, std::size_t rows) noexcept;

  // In rising order. `bytes` are those of the row.
  [[nodiscard]] std::vector<GameRank> ranks(std::string_view bytes) const;

  std::size_t row;
  std::uint32_t place_in_row;
};

}  // namespace luft::detail
