#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>

namespace luft::app {

// A bar on standard error, if that is a terminal and the work lasts. Any thread may advance it.
class Progress {
 public:
  // Without a total, it counts in `unit`s ("positions") in place of showing a bar.
  Progress(std::optional<std::uint64_t> total, std::string unit);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance(std::uint64_t amount = 1);

 private:
  using Clock = std::chrono::steady_clock;
  void draw(Clock::duration elapsed) const;

  const std::optional<std::uint64_t> total_;
  const std::string unit_;
  const bool visible_;
  const Clock::time_point started_ = Clock::now();
  std::mutex mutex_;
  Clock::time_point next_draw_ = started_ + std::chrono::milliseconds{500};
  std::uint64_t done_ = 0;
  bool drawn_ = false;
};

}  // namespace luft::app
