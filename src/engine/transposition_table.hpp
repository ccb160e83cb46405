#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <luft/core/move.hpp>
#include <optional>
#include <vector>

#include "engine/large_pages.hpp"

namespace luft::detail {

enum class Bound : std::uint8_t { none, upper, lower, exact };

// What an earlier search found out about a position. It is one word, so threads share it without
// locks. Its move may be illegal, since keys collide.
struct TableEntry {
  Move move;
  std::int16_t value;
  std::uint8_t depth;
  Bound bound : 2;
  bool was_principal : 1;
  std::uint8_t generation : 5;
  std::uint16_t check;  // the low bits of the position's key

  // Whether the true value is known to be at least, or at most, `value`.
  [[nodiscard]] bool is_floor() const noexcept { return bound >= Bound::lower; }
  [[nodiscard]] bool is_ceiling() const noexcept {
    return bound == Bound::upper || bound == Bound::exact;
  }
  // Whether it tells on which side of `threshold` the true value lies.
  [[nodiscard]] bool decides(int threshold) const noexcept {
    return value >= threshold ? is_floor() : is_ceiling();
  }
};

// Shared by all the threads of a search.
class TranspositionTable {
 public:
  explicit TranspositionTable(int kilobytes);

  void clear() noexcept;
  // Makes all entries older, and so easier to replace.
  void start_search() noexcept { generation_ = (generation_ + 1) % generations; }

  // Mate values go in and come out counted from the root, which is `ply` plies away.
  [[nodiscard]] std::optional<TableEntry> find(std::uint64_t key, int ply) const noexcept;
  void store(std::uint64_t key, int ply, TableEntry entry) noexcept;

  void prefetch([[maybe_unused]] std::uint64_t key) const noexcept {
#if defined(__GNUC__)
    __builtin_prefetch(&buckets_[bucket_index(key)]);
#endif
  }
  // How much the current search has filled, in thousandths.
  [[nodiscard]] int permille_used() const noexcept;

 private:
  static constexpr int generations = 32;
  static constexpr int bucket_size = 4;
  struct alignas(32) Bucket {
    std::array<std::atomic<std::uint64_t>, bucket_size> entries;
  };

  [[nodiscard]] std::size_t bucket_index(std::uint64_t key) const noexcept {
    return static_cast<std::size_t>((key >> 32) * buckets_.size() >> 32);
  }

  std::vector<Bucket, LargePageAllocator<Bucket>> buckets_;
  int generation_ = 0;
};

}  // namespace luft::detail
