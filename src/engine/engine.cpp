#include <luft/engine/engine.hpp>
#include <new>

#include "core/text.hpp"
#include "engine/handicap.hpp"
#include "engine/search_request.hpp"
#include "engine/searcher.hpp"

namespace luft {

using namespace detail;

class Engine::Impl : public Searcher {
 public:
  using Searcher::Searcher;
};

Engine::Engine() : Engine(EngineOptions{}) {}
Engine::Engine(const EngineOptions& options) : impl_(std::make_unique<Impl>(options)) {}
Engine::Engine(Engine&& other) noexcept = default;
Engine& Engine::operator=(Engine&& other) noexcept = default;
Engine::~Engine() = default;

Result<Engine> Engine::create(const EngineOptions& options) {
  for (const auto& check : {require_range("The hash size in MB", options.hash_megabytes, 1, 65536),
                            require_range("The number of threads", options.threads, 1, 256)}) {
    if (!check) return check.error();
  }
  try {
    return Engine{options};
  } catch (const std::bad_alloc&) {
    return Error{ErrorCode::invalid_argument,
                 concat("There is no memory for a hash of ", options.hash_megabytes, " MB.")};
  }
}

Result<Analysis> Engine::analyse(const Position& /*position*/, const Position& start,
                                 std::span<const Move> played, const SearchOptions& options) {
  const SearchPlan plan = plan_search(start, played, options);
  return rating_in(options) ? search_afresh(plan, options) : impl_->search(plan, options);
}

void Engine::clear() { impl_->clear(); }

}  // namespace luft
