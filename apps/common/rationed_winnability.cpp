#include "common/rationed_winnability.hpp"

#include <array>
#include <atomic>
#include <mutex>

namespace luft::app {

Winnability rationed_winnability(const Position& position, Color color,
                                 const WinnabilityOptions& options) {
  constexpr std::uint64_t short_search = 30'000;
  Winnability first = winnability(position, color, {std::min(options.nodes, short_search)});
  if (first.verdict() != Verdict::undetermined || options.nodes <= short_search) return first;

  static std::array<std::mutex, 2> permits;
  static std::atomic<std::size_t> waiters = 0;
  std::unique_lock permit{permits[0], std::try_to_lock};
  if (!permit) permit = std::unique_lock{permits[1], std::try_to_lock};
  if (!permit) permit = std::unique_lock{permits[waiters++ % permits.size()]};
  return winnability(position, color, options);
}

}  // namespace luft::app
