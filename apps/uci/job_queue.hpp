#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace luft::uci {

// Runs jobs in order on a thread of its own, so that input is read even during a search.
class JobQueue {
 public:
  JobQueue() = default;
  JobQueue(const JobQueue&) = delete;
  JobQueue& operator=(const JobQueue&) = delete;
  // Finishes every job first.
  ~JobQueue();

  void add(std::function<void()> job);
  void wait_until_idle();

 private:
  void work();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> jobs_;  // the first may be running
  bool is_closing_ = false;
  std::thread worker_{[this] { work(); }};
};

}  // namespace luft::uci
