/// Reading PGN on all cores. Both readers here take what `PgnReader` takes, with its limits, and
/// give the same answers for any number of threads.
///
/// Your function runs on several threads at once. All else, the source included, runs inside
/// `next()`, on the thread that calls it. Memory does not grow with the input, since only a few
/// chunks for each thread are read ahead. To stop early, destroy the reader. An exception from your
/// function or the source is thrown from `next()` after the earlier chunks, and ends the reading.
#pragma once

#include <concepts>
#include <deque>
#include <functional>
#include <luft/collection/chunk.hpp>
#include <luft/collection/ordered_work.hpp>
#include <optional>
#include <type_traits>
#include <variant>

namespace luft {

/// How to read PGN on several threads.
struct ParallelOptions {
  /// How many threads read games. Zero is one for each core, and one starts no thread.
  int threads = 0;
  /// As for `PgnReader`.
  PgnOptions pgn = {};
};

/// Makes a value of each chunk of games, and gives the chunks back in order. It suits work that
/// adds many games to one thing, such as a buffer, a table's columns or a count.
template <class Value>
class ParallelChunkReader {
 public:
  /// `work` reads the games of a chunk. Those that it leaves unread are checked.
  ParallelChunkReader(PgnSource source, std::function<Value(PgnChunk&)> work,
                      const ParallelOptions& options = {})
      : supply_(std::move(source), options.pgn),
        work_(std::move(work)),
        values_([this] { return next_task(); }, options.threads) {}

  /// The next chunk, or null at the end. It is valid until the next call.
  [[nodiscard]] const PgnChunk* next() {
    value_.reset();
    std::optional<Value> value = values_.next();
    if (!value) return nullptr;
    value_.emplace(std::move(*value));
    return &supply_.deliver_oldest();
  }
  /// What `work` made of that chunk. You may move it away.
  [[nodiscard]] Value& value() { return value_.value(); }

 private:
  std::function<Value()> next_task() {
    PgnChunk* const chunk = supply_.cut_next();
    if (chunk == nullptr) return {};
    return [this, chunk] {
      std::optional<Value> value;
      supply_.read(*chunk, [&] { value.emplace(work_(*chunk)); });
      return std::move(*value);
    };
  }

  detail::ChunkSupply supply_;
  std::function<Value(PgnChunk&)> work_;
  std::optional<Value> value_;
  OrderedWork<Value> values_;  // last, so that its threads end first
};

template <std::invocable<PgnChunk&> Work>
ParallelChunkReader(PgnSource, Work, const ParallelOptions& = {})
    -> ParallelChunkReader<std::decay_t<std::invoke_result_t<Work, PgnChunk&>>>;

/// Makes a value of each game, and gives the games back in order.
template <class Value = std::monostate>
class ParallelPgnReader {
 public:
  /// Only checks the games, and makes no values.
  explicit ParallelPgnReader(PgnSource source, const ParallelOptions& options = {})
      : chunks_(
            std::move(source), [](PgnChunk&) { return Values{}; }, options) {}

  /// The value is `work(game)`, where `game` is a `PgnGame`.
  template <std::invocable<PgnGame> Work>
  ParallelPgnReader(PgnSource source, Work work, const ParallelOptions& options = {})
      : chunks_(std::move(source), for_each_tree(std::move(work)), options) {}

  /// Builds no trees. `make_visitor()` gives a `PgnVisitor` for each chunk, and the value is
  /// `work(visitor)` once that has seen the game.
  template <std::invocable MakeVisitor, class Work>
  ParallelPgnReader(PgnSource source, MakeVisitor make_visitor, Work work,
                    const ParallelOptions& options = {})
      : chunks_(std::move(source), for_each_visit(std::move(make_visitor), std::move(work)),
                options) {}

  /// The next game, or null at the end. It is valid until the next call.
  [[nodiscard]] const PgnEntry* next() {
    for (++index_; chunk_ == nullptr || index_ >= chunk_->entries().size(); index_ = 0) {
      chunk_ = nullptr;  // in case the next line throws
      chunk_ = chunks_.next();
      if (chunk_ == nullptr) return nullptr;
    }
    return &chunk_->entries()[index_];
  }
  /// What `work` made of that game. You may move it away.
  [[nodiscard]] Value& value() { return chunks_.value().at(index_); }

 private:
  using Values = std::deque<Value>;  // a vector of bool would give no reference

  template <class Work>
  static auto for_each_tree(Work work) {
    return [work = std::move(work)](PgnChunk& chunk) {
      Values values;
      while (std::optional<PgnGame> game = chunk.next()) values.push_back(work(std::move(*game)));
      return values;
    };
  }

  template <class MakeVisitor, class Work>
  static auto for_each_visit(MakeVisitor make, Work work) {
    return [make = std::move(make), work = std::move(work)](PgnChunk& chunk) {
      Values values;
      for (auto visitor = make(); chunk.visit_next(visitor);) values.push_back(work(visitor));
      return values;
    };
  }

  ParallelChunkReader<Values> chunks_;
  const PgnChunk* chunk_ = nullptr;
  std::size_t index_ = 0;
};

template <std::invocable<PgnGame> Work>
ParallelPgnReader(PgnSource, Work, const ParallelOptions& = {})
    -> ParallelPgnReader<std::decay_t<std::invoke_result_t<Work, PgnGame>>>;

template <std::invocable MakeVisitor, class Work>
ParallelPgnReader(PgnSource, MakeVisitor, Work, const ParallelOptions& = {}) -> ParallelPgnReader<
    std::decay_t<std::invoke_result_t<Work, std::invoke_result_t<MakeVisitor>&>>>;

}  // namespace luft
