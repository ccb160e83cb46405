#include "engine/large_pages.hpp"

#include <cstdint>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace luft::detail {

#ifdef __linux__

namespace {

constexpr std::size_t large_page = std::size_t{2} << 20;

std::size_t whole_pages(std::size_t bytes) noexcept {
  return (bytes + large_page - 1) / large_page * large_page;
}

}  // namespace

// Straight from the system: in the heap, blocks aligned like this leave holes that are never
// reused.
void* allocate_large_pages(std::size_t bytes) {
  const std::size_t size = whole_pages(bytes);
  void* const mapped =
      mmap(nullptr, size + large_page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) throw std::bad_alloc{};

  const auto address = reinterpret_cast<std::uintptr_t>(mapped);
  const std::size_t lead = whole_pages(address) - address;
  char* const memory = static_cast<char*>(mapped) + lead;
  if (lead != 0) munmap(mapped, lead);
  munmap(memory + size, large_page - lead);
  madvise(memory, size, MADV_HUGEPAGE);  // only advice: ordinary pages work too
  return memory;
}

void free_large_pages(void* memory, std::size_t bytes) noexcept {
  munmap(memory, whole_pages(bytes));
}

#else

constexpr std::align_val_t cache_line{64};

void* allocate_large_pages(std::size_t bytes) { return ::operator new(bytes, cache_line); }

void free_large_pages(void* memory, std::size_t /*bytes*/) noexcept {
  ::operator delete(memory, cache_line);
}

#endif

}  // namespace luft::detail
