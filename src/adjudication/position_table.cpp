#include "adjudication/position_table.hpp"

#include <algorithm>

namespace luft::detail {
namespace {

constexpr std::size_t first_slots = 8192;
constexpr std::uint32_t index_mask = (1U << 24) - 1;
static_assert(PositionTable::largest_capacity < index_mask);

std::uint32_t hash_tag(std::uint64_t hash) noexcept {
  return static_cast<std::uint32_t>(hash >> 32) & ~index_mask;
}

}  // namespace

std::uint64_t PositionTable::Entry::hash() const noexcept {
  auto bits = static_cast<std::uint64_t>(turn);
  for (const Bitboard plane : planes) {
    bits = (bits ^ plane) * 0xd58c'91e3'4b7a'f629;
    bits ^= bits >> 32;
  }
  bits *= 0x9d4e'28b7'f1c3'6a85;
  return bits ^ bits >> 29;
}

PositionTable::PositionTable(const Position& start, std::size_t capacity)
    : chess960_(start.is_chess960()), capacity_(capacity), slots_(first_slots) {
  add(start, root, Move{});
}

std::optional<PositionTable::Index> PositionTable::add(const Position& position, Index parent,
                                                       Move move) {
  const State& state = Access::state(position);
  const Bitboard others = state.knights | state.castling;
  const Entry entry{{state.colors[0], state.diagonal | others, state.orthogonal | state.kings,
                     state.pawns | state.kings | others},
                    parent,
                    move,
                    state.en_passant,
                    state.turn};
  const std::uint64_t hash = entry.hash();
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = hash & mask;
  for (; slots_[slot] != 0; slot = (slot + 1) & mask) {
    if ((slots_[slot] & ~index_mask) != hash_tag(hash)) continue;
    const Entry& known = entries_[(slots_[slot] & index_mask) - 1];
    if (known.planes == entry.planes && known.turn == entry.turn &&
        known.en_passant == entry.en_passant) {
      return std::nullopt;
    }
  }
  entries_.push_back(entry);
  slots_[slot] = hash_tag(hash) | static_cast<Index>(size());
  if (2 * size() > slots_.size()) grow();
  return static_cast<Index>(size() - 1);
}

void PositionTable::grow() {
  const std::size_t count = 2 * slots_.size();
  // A long search gets all its room at once: a vector that moves holds its entries twice.
  if (count > 16 * first_slots) entries_.reserve(capacity_);
  slots_ = std::vector<std::uint32_t>{};
  slots_.resize(count);
  Index number = 0;
  for (const Entry& entry : entries_) {
    const std::uint64_t hash = entry.hash();
    std::size_t slot = hash & (count - 1);
    while (slots_[slot] != 0) slot = (slot + 1) & (count - 1);
    slots_[slot] = hash_tag(hash) | ++number;
  }
}

Position PositionTable::position(Index index) const noexcept {
  const Entry& entry = entries_[index];
  const auto [white, first, second, third] = entry.planes;
  State state;
  state.colors = {white, (first | second | third) & ~white};
  state.pawns = third & ~(first | second);
  state.knights = first & third & ~second;
  state.kings = second & third & ~first;
  state.castling = first & second & third;
  state.diagonal = first & ~third;
  state.orthogonal = second & ~state.kings;
  state.en_passant = entry.en_passant;
  state.turn = entry.turn;
  state.chess960 = chess960_;
  return Access::holding<Position>(state);
}

std::vector<Move> PositionTable::line_to(Index index) const {
  std::vector<Move> line;
  for (; index != root; index = entries_[index].parent) line.push_back(entries_[index].move);
  std::reverse(line.begin(), line.end());
  return line;
}

}  // namespace luft::detail
