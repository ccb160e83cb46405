#include "uci/job_queue.hpp"

namespace luft::uci {

JobQueue::~JobQueue() {
  add([this] { is_closing_ = true; });
  worker_.join();
}

void JobQueue::add(std::function<void()> job) {
  {
    const std::lock_guard lock{mutex_};
    jobs_.push_back(std::move(job));
  }
  changed_.notify_all();
}

void JobQueue::wait_until_idle() {
  std::unique_lock lock{mutex_};
  changed_.wait(lock, [this] { return jobs_.empty(); });
}

void JobQueue::work() {
  std::unique_lock lock{mutex_};
  while (!is_closing_) {
    changed_.wait(lock, [this] { return !jobs_.empty(); });
    const std::function<void()> job = std::move(jobs_.front());
    lock.unlock();
    job();
    lock.lock();
    jobs_.pop_front();
    changed_.notify_all();
  }
}

}  // namespace luft::uci
