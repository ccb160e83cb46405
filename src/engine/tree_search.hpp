#pragma once

#include <luft/core/position.hpp>
#include <span>
#include <vector>

#include "engine/evaluator.hpp"
#include "engine/large_pages.hpp"
#include "engine/move_picker.hpp"
#include "engine/search_control.hpp"
#include "engine/transposition_table.hpp"
#include "engine/value.hpp"

namespace luft::detail {

// One thread's alpha-beta search of the tree below the root. It is large: keep it on the heap.
class TreeSearch final {
 public:
  explicit TreeSearch(TranspositionTable& table) noexcept : table_(table) {}
  static void* operator new(std::size_t bytes) { return allocate_large_pages(bytes); }
  static void operator delete(void* memory) noexcept {
    free_large_pages(memory, sizeof(TreeSearch));
  }

  // `earlier_keys` are those of the game's positions before the root, oldest first.
  void start(const Position& root, std::span<const std::uint64_t> earlier_keys,
             SearchControl& control);

  // The value of a root move. It is exact if strictly between `alpha` and `beta`, and `line()`
  // then holds the best play after it. `index` is how many moves were searched before it.
  int search_root_move(Move move, int index, int depth, int alpha, int beta);
  [[nodiscard]] std::span<const Move> line() const noexcept {
    return {ply(1).line.data(), static_cast<std::size_t>(ply(1).line_length)};
  }

  // Once it has stopped, the values that it returns mean nothing.
  [[nodiscard]] bool has_stopped() const noexcept { return stopped_; }
  // Reports the nodes that the control has not yet heard of.
  void check_in() noexcept;
  [[nodiscard]] std::uint64_t nodes() const noexcept { return nodes_; }
  [[nodiscard]] int deepest_ply() const noexcept { return deepest_ply_; }
  [[nodiscard]] int root_evaluation() const noexcept { return root_evaluation_; }

 private:
  // The state of one ply of the current path.
  struct Ply {
    Position position;
    std::uint64_t key = 0;
    int plies_since_pass = 0;
    int evaluation = no_value;  // none in check
    int double_extensions = 0;
    int cutoffs = 0;  // among this node and its recent siblings
    bool in_check = false;
    Move move{};  // being searched from here; `Move{}` for a pass
    Move killer{};
    Continuations* continuations = nullptr;  // of `move`
    int line_length = 0;
    std::array<Move, max_ply> line{};
    // The second serves the search that tests a move for being singular, at the same ply.
    std::array<MoveBuffer, 2> buffers{};
  };

  // The arguments and findings of one call of `search`.
  struct Node {
    int ply;
    int depth;
    int alpha;
    int beta;
    bool expects_cutoff;
    Move excluded{};
    bool is_principal = beta - alpha > 1;
    bool was_principal = is_principal;
    bool is_improving = false;
    std::optional<TableEntry> entry{};
    Move table_move{};
    int raw_evaluation = no_value;
    int estimate = no_value;  // the evaluation, refined by the table
    int best_value = -infinite_value;
    Move best_move{};
    int moves_seen = 0;
  };

  // A move under consideration.
  struct Candidate {
    Move move;
    bool is_quiet;
    int reputation;
  };

  // History looks this far back, so the stack has as many blank plies before the root.
  static constexpr int look_back = 4;
  [[nodiscard]] Ply& ply(int index) noexcept { return plies_[index + look_back]; }
  [[nodiscard]] const Ply& ply(int index) const noexcept { return plies_[index + look_back]; }
  [[nodiscard]] const State& state(int index) const noexcept {
    return Access::state(ply(index).position);
  }

  // In tree_path.cpp: walking the tree.
  void play(int from_ply, Move move) noexcept;
  void extend_line(int from_ply, Move move) noexcept;
  [[nodiscard]] bool is_draw(int at_ply) const noexcept;
  std::optional<int> enter(Node& node) noexcept;
  void evaluate(Node& node) noexcept;
  QuietContext quiet_context(int at_ply) noexcept;
  void store(const Node& node, int depth, int value, Bound bound) noexcept;

  // In quiescence.cpp.
  int quiesce(int at_ply, int alpha, int beta) noexcept;
  void search_noisy_moves(Node& node) noexcept;

  // In pruning.cpp: deciding what deserves less effort, or more.
  std::optional<int> prune_node(const Node& node) noexcept;
  std::optional<int> try_passing(const Node& node) noexcept;
  std::optional<int> try_winning_captures(const Node& node) noexcept;
  bool is_futile(const Node& node, const Candidate& candidate, MovePicker& picker) const noexcept;
  [[nodiscard]] int reduction(const Node& node, const Candidate& candidate) const noexcept;
  std::optional<int> singular_extension(Node& node) noexcept;

  // In tree_search.cpp.
  int search(Node node) noexcept;
  void search_moves(Node& node, int first_extension) noexcept;
  int search_move(const Node& node, const Candidate& candidate, int extension) noexcept;
  void raise_best(Node& node, Move move, int value) noexcept;
  void learn_from_cutoff(const Node& node, const QuietContext& context,
                         std::span<const Move> failures) noexcept;
  void record(const Node& node) noexcept;

  TranspositionTable& table_;
  SearchControl* control_ = nullptr;
  std::span<const std::uint64_t> earlier_keys_;
  std::uint64_t nodes_ = 0;
  std::uint64_t reported_nodes_ = 0;
  std::uint64_t next_check_in_ = 0;
  int root_depth_ = 0;
  int root_evaluation_ = 0;
  int deepest_ply_ = 0;
  int first_ply_to_pass_ = 0;
  bool stopped_ = false;
  Evaluator evaluator_;
  History history_;
  std::array<Ply, look_back + max_ply + 2> plies_;
};

}  // namespace luft::detail
