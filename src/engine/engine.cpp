#include <luft/engine/engine.hpp>
#include <new>
#include <system_error>
#include <thread>

#include "core/text.hpp"
#include "engine/analysis_writer.hpp"
#include "engine/search_plan.hpp"

namespace luft {

using namespace detail;

namespace {

// Threads that search the same root, and help only by filling the shared table (lazy SMP). They
// end with this object, even if a progress callback throws.
class Helpers {
 public:
  Helpers(std::span<const std::unique_ptr<TreeSearch>> searches, const SearchPlan& plan,
          SearchControl& control)
      : control_(control) {
    threads_.reserve(searches.size());
    try {
      for (const auto& search : searches) {
        threads_.emplace_back([&tree = *search, &plan, &control] {
          tree.start(plan.root, plan.earlier_keys, control);
          Deepening{tree, plan.moves, {.lines = plan.goal.lines}}.run(
              [](const Confidence&) { return true; });
          tree.check_in();
        });
      }
    } catch (const std::system_error&) {
      // The system has no more threads to give. The search is only slower for it.
    }
  }
  Helpers(const Helpers&) = delete;
  Helpers& operator=(const Helpers&) = delete;
  ~Helpers() {
    control_.halt();
    for (std::thread& thread : threads_) thread.join();
  }

 private:
  SearchControl& control_;
  std::vector<std::thread> threads_;
};

}  // namespace

class Engine::Impl {
 public:
  explicit Impl(const EngineOptions& options)
      : table_(options.hash_megabytes), searches_(static_cast<std::size_t>(options.threads)) {
    renew_searches();
  }

  void clear() {
    table_.clear();
    renew_searches();
  }

  Analysis search(const SearchPlan& plan, const SearchOptions& options) {
    if (plan.moves.empty()) return AnalysisWriter::of_ending(plan.root);
    SearchControl control{options, plan.node_limit};
    table_.start_search();
    TreeSearch& tree = *searches_.front();
    tree.start(plan.root, plan.earlier_keys, control);
    Deepening deepening{tree, plan.moves, plan.goal};
    const auto findings = [&] {
      return AnalysisWriter::of_search(deepening.best(), tree, control, table_);
    };
    {
      const std::size_t helper_count = options.level ? 0 : searches_.size() - 1;
      const Helpers helpers{{searches_.data() + 1, helper_count}, plan, control};
      deepening.run([&](const Confidence& confidence) {
        if (options.on_progress) options.on_progress(findings());
        return control.add_nodes(0) != 0 &&
               control.has_time_for_more(confidence, plan.moves.size() == 1);
      });
    }
    tree.check_in();
    return findings();
  }

 private:
  void renew_searches() {
    for (auto& search : searches_) search = std::make_unique<TreeSearch>(table_);
  }

  TranspositionTable table_;
  std::vector<std::unique_ptr<TreeSearch>> searches_;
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

Result<Analysis> Engine::search(const Position& position, const SearchOptions& options) {
  return search(position, {}, options);
}

Result<Analysis> Engine::search(const Position& start, std::span<const Move> played,
                                const SearchOptions& options) {
  const Result<SearchPlan> plan = plan_search(start, played, options);
  if (!plan) return plan.error();
  return impl_->search(*plan, options);
}

void Engine::clear() { impl_->clear(); }

}  // namespace luft
