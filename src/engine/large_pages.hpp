#pragma once

#include <cstddef>

// The search reads its tables at random. On large pages, far fewer of those reads miss the
// processor's cache of addresses.
namespace luft::detail {

// Throws `std::bad_alloc`.
void* allocate_large_pages(std::size_t bytes);
void free_large_pages(void* memory, std::size_t bytes) noexcept;

template <class T>
struct LargePageAllocator {
  using value_type = T;

  LargePageAllocator() = default;
  template <class Other>
  explicit LargePageAllocator(const LargePageAllocator<Other>& /*other*/) noexcept {}

  T* allocate(std::size_t count) {
    return static_cast<T*>(allocate_large_pages(count * sizeof(T)));
  }
  void deallocate(T* memory, std::size_t count) noexcept {
    free_large_pages(memory, count * sizeof(T));
  }

  friend bool operator==(LargePageAllocator, LargePageAllocator) noexcept = default;
};

}  // namespace luft::detail
