#pragma once

#include <algorithm>
#include <luft/collection/collection.hpp>
#include <luft/collection/parallel_reader.hpp>

#include "long_call.hpp"
#include "python_input.hpp"

namespace luft::python {

// The games of a text that pass a filter, each as the `found` of a `Visitor` that has seen it.
template <class Visitor>
class BulkReader {
 public:
  using Found = decltype(Visitor::found);

  BulkReader(ReadFunction read, GameFilter filter, bool skips_errors, std::string_view language,
             int threads, const Visitor& model = {})
      : input_(std::move(read)),
        filter_(std::move(filter)),
        skips_errors_(skips_errors),
        chunks_(stream_, [this, model](PgnChunk& chunk) { return read_chunk(chunk, model); },
                {std::clamp(threads, 0, 256), {language_named(language)}}) {}

  // Calls `take(game, place)` for those of the next chunk. False at the end.
  template <class Take>
  bool read_more(Take take) {
    const PgnChunk* chunk = nullptr;
    {
      const GilReleased released;
      chunk = chunks_.next();
    }
    input_.rethrow();
    if (chunk == nullptr) return false;
    for (std::size_t index = 0; index < chunk->entries().size(); ++index) {
      const PgnReport& report = chunk->entries()[index].report();
      const auto& errors = report.errors();
      if (!errors.empty() && (!skips_errors_ || ends_input(errors.front())))
        raise(exception_for(errors.front()));
      std::optional<Found>& found = chunks_.value().at(index);
      if (errors.empty() && found) take(*found, static_cast<std::int64_t>(report.number()) - 1);
    }
    return true;
  }

 private:
  std::vector<std::optional<Found>> read_chunk(PgnChunk& chunk, Visitor visitor) const {
    FilteredVisitor filtered{filter_, visitor};
    std::vector<std::optional<Found>> games;
    while (chunk.visit_next(filtered)) {
      Found found = std::exchange(visitor.found, {});
      games.push_back(filtered.verdict().passes() ? std::optional{std::move(found)} : std::nullopt);
    }
    return games;
  }

  PythonInput input_;
  std::istream stream_{&input_};
  GameFilter filter_;
  bool skips_errors_;
  ParallelChunkReader<std::vector<std::optional<Found>>> chunks_;
};

}  // namespace luft::python
