#include "engine/transposition_table.hpp"

#include <bit>
#include <limits>

#include "engine/value.hpp"

namespace luft::detail {
namespace {

constexpr auto relaxed = std::memory_order_relaxed;

TableEntry unpack(std::uint64_t word) noexcept { return std::bit_cast<TableEntry>(word); }

// The table counts a mate from the position itself, which may turn up at any ply.
std::int16_t with_mate_nearer(int value, int plies) noexcept {
  if (is_decisive(value)) value += value > 0 ? plies : -plies;
  return static_cast<std::int16_t>(value);
}

}  // namespace

TranspositionTable::TranspositionTable(int kilobytes)
    : buckets_(static_cast<std::size_t>(kilobytes) * (1024 / sizeof(Bucket))) {}

void TranspositionTable::clear() noexcept {
  for (Bucket& bucket : buckets_) {
    for (auto& entry : bucket.entries) entry.store(0, relaxed);
  }
  generation_ = 0;
}

std::optional<TableEntry> TranspositionTable::find(std::uint64_t key, int ply) const noexcept {
  for (const auto& slot : buckets_[bucket_index(key)].entries) {
    TableEntry entry = unpack(slot.load(relaxed));
    if (entry.check != static_cast<std::uint16_t>(key) || entry.bound == Bound::none) continue;
    entry.value = with_mate_nearer(entry.value, -ply);
    return entry;
  }
  return std::nullopt;
}

void TranspositionTable::store(std::uint64_t key, int ply, TableEntry entry) noexcept {
  Bucket& bucket = buckets_[bucket_index(key)];
  entry.check = static_cast<std::uint16_t>(key);
  int chosen = 0;
  int least_worth = std::numeric_limits<int>::max();
  for (int slot = 0; slot < bucket_size; ++slot) {
    const TableEntry old = unpack(bucket.entries[slot].load(relaxed));
    const int age = (generation_ + generations - old.generation) % generations;
    if (old.check == entry.check) {
      if (age == 0 && entry.bound != Bound::exact && entry.depth + 4 <= old.depth) return;
      if (entry.move == Move{}) entry.move = old.move;
      chosen = slot;
      break;
    }
    const int worth = old.depth + (old.bound != Bound::none ? 1 : 0) - 4 * age;
    if (worth < least_worth) {
      least_worth = worth;
      chosen = slot;
    }
  }
  entry.value = with_mate_nearer(entry.value, ply);
  entry.generation = static_cast<unsigned>(generation_) % generations;
  bucket.entries[chosen].store(std::bit_cast<std::uint64_t>(entry), relaxed);
}

int TranspositionTable::permille_used() const noexcept {
  int used = 0;
  for (int index = 0; index < 1000; ++index) {
    for (const auto& slot : buckets_[index].entries) {
      const std::uint64_t word = slot.load(relaxed);
      used += word != 0 && unpack(word).generation == generation_ ? 1 : 0;
    }
  }
  return used / bucket_size;
}

}  // namespace luft::detail
