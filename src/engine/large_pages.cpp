#include "engine/large_pages.hpp"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace luft::detail {
namespace {

constexpr std::size_t page_size = std::size_t{2} << 20;

}  // namespace

void* allocate_large_pages(std::size_t bytes) {
  bytes = (bytes + page_size - 1) / page_size * page_size;
  void* const memory = ::operator new (bytes, std::align_val_t{page_size});
#ifdef MADV_HUGEPAGE
  madvise(memory, bytes, MADV_HUGEPAGE);  // only advice: ordinary pages work too
#endif
  return memory;
}

void free_large_pages(void* memory) noexcept {
  ::operator delete (memory, std::align_val_t{page_size});
}

}  // namespace luft::detail
