#pragma once

#include <future>

#include "binding.hpp"

// Calls during which other Python code can run.
namespace luft::python {

// Runs `work(stop)` on a thread of its own, without the GIL. Ctrl-C requests the stop, and is
// raised once the work has ended. The work must have copies of all that Python could change
// meanwhile.
template <class Work>
auto interruptible(Work work) {
  StopSource stop;
  auto result = std::async(std::launch::async, [&] { return work(stop.get_token()); });
  const auto is_done_within = [&](std::chrono::milliseconds patience) {
    const GilReleased released;
    return result.wait_for(patience) == std::future_status::ready;
  };
  while (!is_done_within(std::chrono::milliseconds{20})) {
    if (PyErr_CheckSignals() == 0) continue;
    const std::exception_ptr interruption = std::make_exception_ptr(nb::python_error{});
    stop.request_stop();
    while (!is_done_within(std::chrono::hours{1})) continue;
    std::rethrow_exception(interruption);
  }
  return result.get();
}

// A value that one call at a time may use. A second, from another thread or from a function that
// the first has called back, is refused. The GIL guards the flag.
template <class T>
class Exclusive {
 public:
  template <class... Arguments>
  requires std::constructible_from<T, Arguments...>
  explicit Exclusive(Arguments&&... arguments) : value_(std::forward<Arguments>(arguments)...) {}

  template <class Call>
  auto use(Call call) {
    if (std::exchange(is_in_use_, true))
      throw std::runtime_error{"This object is in use by another call."};
    const std::unique_ptr<bool, void (*)(bool*)> release{&is_in_use_,
                                                         [](bool* flag) { *flag = false; }};
    return call(value_);
  }

 private:
  T value_;
  bool is_in_use_ = false;
};

// The library's count has no stop, so it is given small parts of the tree.
template <class AnyPosition>
std::uint64_t stoppable_perft(const AnyPosition& position, int depth, int quick_depth,
                              const StopToken& stop) {
  if (depth > 64) throw Refusal{"The depth may be at most 64."};
  if (stop.stop_requested()) return 0;
  if (depth <= quick_depth) return perft(position, depth);
  std::uint64_t count = 0;
  for (const auto move : position.legal_moves()) {
    AnyPosition next = position;
    next.play_unchecked(move);
    count += stoppable_perft(next, depth - 1, quick_depth, stop);
  }
  return count;
}

}  // namespace luft::python
