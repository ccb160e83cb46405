#pragma once

#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>
#include <variant>
#include <vector>

namespace luft::app {

// Spreads a stream of tasks over threads, and delivers the products in the order of the tasks.
// Whoever finds the next product in order hands it on, so no thread waits for a slower one until
// `most_ahead` products pile up. An exception ends the work; one from `take` waits for the products
// before it.
//
// Each thread has its own Worker, which has:
//   bool take()     gets the next task, or false at the end; one thread at a time
//   Product make()  does that task
template <class Worker, class Product = decltype(std::declval<Worker&>().make())>
class WorkInOrder {
 public:
  WorkInOrder(std::function<Worker()> hire, std::function<void(const Product&)> deliver)
      : hire_(std::move(hire)), deliver_(std::move(deliver)) {}

  void run(int threads, std::uint64_t most_ahead) {
    helpers_wanted_ = threads - 1;
    most_ahead_ = most_ahead;
    work();
    {
      const std::scoped_lock lock{input_mutex_};
      input_ended_ = true;
    }
    helpers_.clear();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  using Outcome = std::variant<std::exception_ptr, Product>;

  void work() noexcept {
    try {
      Worker worker = hire_();
      std::exception_ptr failure;
      while (const std::optional<std::uint64_t> number = take(worker, failure)) {
        leave(*number, failure ? Outcome{failure} : Outcome{worker.make()});
      }
    } catch (...) {
      const std::scoped_lock lock{output_mutex_};
      if (!failure_) failure_ = std::current_exception();
      has_room_.notify_all();
    }
  }

  std::optional<std::uint64_t> take(Worker& worker, std::exception_ptr& failure) {
    const std::scoped_lock input_lock{input_mutex_};
    {
      std::unique_lock lock{output_mutex_};
      has_room_.wait(lock, [&] { return failure_ || taken_ - delivered_ < most_ahead_; });
      if (failure_ || input_ended_) return std::nullopt;
    }
    try {
      input_ended_ = !worker.take();
      if (input_ended_) return std::nullopt;
      start_helper();
    } catch (...) {
      failure = std::current_exception();
      input_ended_ = true;
    }
    return taken_++;
  }

  // One for each task, so that a small input starts few threads.
  void start_helper() {
    if (std::ssize(helpers_) >= helpers_wanted_) return;
    try {
      helpers_.emplace_back([this] { work(); });
    } catch (const std::system_error&) {
      helpers_wanted_ = 0;  // the threads that there are do the work
    }
  }

  void leave(std::uint64_t number, Outcome outcome) {
    std::unique_lock lock{output_mutex_};
    waiting_.emplace(number, std::move(outcome));
    // While one thread delivers a product, the next in order is not there for another to find.
    for (auto next = waiting_.extract(delivered_); next && !failure_;
         next = waiting_.extract(delivered_)) {
      lock.unlock();
      if (next.mapped().index() == 0) std::rethrow_exception(std::get<0>(next.mapped()));
      deliver_(std::get<Product>(next.mapped()));
      lock.lock();
      ++delivered_;
      has_room_.notify_all();
    }
  }

  std::function<Worker()> hire_;
  std::function<void(const Product&)> deliver_;
  std::uint64_t most_ahead_ = 1;

  std::mutex input_mutex_;
  std::uint64_t taken_ = 0;
  bool input_ended_ = false;
  int helpers_wanted_ = 0;

  std::mutex output_mutex_;
  std::condition_variable has_room_;
  std::map<std::uint64_t, Outcome> waiting_;
  std::uint64_t delivered_ = 0;
  std::exception_ptr failure_;

  std::vector<std::jthread> helpers_;
};

}  // namespace luft::app
