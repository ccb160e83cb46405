#include "engine/searcher.hpp"

#include <system_error>
#include <thread>

#include "engine/analysis_writer.hpp"
#include "engine/handicap.hpp"
#include "engine/root_tablebase.hpp"

namespace luft::detail {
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
          tree.start(plan.root, plan.earlier_keys, control, plan.tree_tablebase);
          Deepening{tree, plan.moves, {.lines = plan.goal.lines}}.run(
              [](const Confidence&) { return true; });
          tree.report_nodes();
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

void consult_tablebase(const SearchOptions& options, SearchPlan& plan, SearchControl& control) {
  const RootKnowledge known = rank_root_moves(*options.tablebase, plan);
  if (known != RootKnowledge::nothing) control.add_tablebase_hits(plan.moves.size());
  // A probe ends its line, and so hides any mate beyond. With distances the win is safe without.
  if (known != RootKnowledge::distances && !options.mate) plan.tree_tablebase = options.tablebase;
}

}  // namespace

Searcher::Searcher(const EngineOptions& options)
    : table_(1024 * options.hash_megabytes), trees_(static_cast<std::size_t>(options.threads)) {
  renew_trees();
}

void Searcher::renew_trees() {
  for (auto& tree : trees_) tree = std::make_unique<TreeSearch>(table_);
}

void Searcher::clear() {
  table_.clear();
  renew_trees();
}

Analysis Searcher::search(SearchPlan plan, const SearchOptions& options) {
  if (plan.moves.empty()) return AnalysisWriter::of_ending(plan.root);
  SearchControl control{options, plan.node_limit};
  if (options.tablebase != nullptr && !rating_in(options))
    consult_tablebase(options, plan, control);
  table_.start_search();
  TreeSearch& tree = *trees_.front();
  tree.start(plan.root, plan.earlier_keys, control, plan.tree_tablebase);
  Deepening deepening{tree, plan.moves, plan.goal};
  const auto findings = [&] {
    return AnalysisWriter::of_search(deepening.best(), tree, control, table_);
  };
  {
    const Helpers helpers{std::span{trees_}.subspan(1), plan, control};
    const bool is_forced = plan.moves.size() == 1 || plan.moves[1].rank < plan.moves[0].rank;
    const auto after_depth = [&](const Confidence& confidence) {
      if (options.on_progress) options.on_progress(findings());
      return control.add_nodes(0) != 0 && control.has_time_for_more(confidence, is_forced);
    };
    deepening.run(after_depth, options.on_root_move);
  }
  tree.report_nodes();
  return findings();
}

Analysis search_afresh(const SearchPlan& plan, const SearchOptions& options) {
  return Searcher{{.hash_megabytes = 2}}.search(plan, options);
}

}  // namespace luft::detail
