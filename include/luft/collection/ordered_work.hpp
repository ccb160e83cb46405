#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace luft {

namespace detail {

// All of OrderedWork that does not depend on the type of its products.
class TaskQueue {
 public:
  using Task = std::function<void()>;

  TaskQueue(std::function<Task()> next_task, int threads, std::size_t most_ahead);
  ~TaskQueue();

  // False at the end.
  bool finish_oldest();

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace detail

/// Runs a series of tasks on several threads, and gives their products back in the order of the
/// tasks. To stop early, destroy it: that waits only for the tasks that are running.
template <class Product>
class OrderedWork {
 public:
  using Task = std::function<Product()>;

  /// `next_task` gives an empty task at the end. Only `next()` calls it, so it needs no lock.
  /// Zero `threads` are one for each core, and with one the tasks run inside `next()`. At most
  /// `most_ahead` tasks and products are held at once; zero is a few for each thread.
  explicit OrderedWork(std::function<Task()> next_task, int threads = 0, std::size_t most_ahead = 0)
      : queue_([this, next = std::move(next_task)] { return with_slot(next()); }, threads,
               most_ahead) {}
  OrderedWork(const OrderedWork&) = delete;
  OrderedWork& operator=(const OrderedWork&) = delete;

  /// The next product, or nothing at the end. An exception from a task or from `next_task` is
  /// thrown from here after all earlier products, and ends the work.
  [[nodiscard]] std::optional<Product> next() {
    if (!queue_.finish_oldest()) return std::nullopt;
    Product product = *std::move(products_.front());
    products_.pop_front();
    return product;
  }

 private:
  detail::TaskQueue::Task with_slot(Task task) {
    if (!task) return {};
    return [run = std::move(task), &slot = products_.emplace_back()] { slot.emplace(run()); };
  }

  std::deque<std::optional<Product>> products_;  // which never moves a slot
  detail::TaskQueue queue_;
};

}  // namespace luft
