#include "engine/search_context.hpp"

#include "engine/endgames.hpp"

namespace luft::detail {

int SearchContext::start(const Position& root, std::span<const std::uint64_t> earlier_keys,
                         SearchControl& control, const Tablebase* tables) noexcept {
  tablebase = tables;
  deepest_ply = 0;
  path.start(root, earlier_keys, history);
  const int evaluation = evaluator.evaluate(path[0].state());
  path[0].evaluation = path[0].in_check ? no_value : evaluation;
  counter.start(control);
  return evaluation;
}

void SearchContext::play(int ply, Move move) noexcept {
  path.play(ply, move, history);
  table.prefetch(path[ply + 1].key);
  counter.count_node();
}

std::optional<int> SearchContext::probe(Node& node) noexcept {
  Ply& here = path[node.ply];
  if (node.excluded != Move{}) return std::nullopt;
  here.line_length = 0;
  deepest_ply = std::max(deepest_ply, node.ply);
  if (counter.has_stopped() || path.is_draw(node.ply)) return 0;
  if (node.ply >= max_ply - 1) return evaluator.evaluate(here.state());

  // No line from here can beat a mate that is already known to be shorter.
  if (mated_in(node.ply) >= node.beta) return mated_in(node.ply);
  if (mate_in(node.ply + 1) <= node.alpha) return mate_in(node.ply + 1);

  // Often in vain, but the table's entry is on its way from memory meanwhile.
  if (!here.in_check) node.raw_evaluation = evaluator.evaluate(here.state());
  node.entry = table.find(here.key, node.ply);
  if (!node.entry) return std::nullopt;
  // The table knows nothing of the fifty-move rule, so it is not believed close to that.
  if (!node.is_principal && node.entry->depth >= node.depth && node.entry->decides(node.beta) &&
      here.position.halfmove_clock() < 90) {
    return node.entry->value;
  }
  node.was_principal |= node.entry->was_principal;
  if (node.entry->move != Move{} && here.position.is_legal(node.entry->move)) {
    node.table_move = node.entry->move;
  }
  return std::nullopt;
}

std::optional<int> SearchContext::probe_tablebase(int ply) noexcept {
  const Position& position = path[ply].position;
  if (position.halfmove_clock() != 0 ||
      static_cast<int>(position.pieces().size()) > tablebase->max_pieces()) {
    return std::nullopt;
  }
  const std::optional<Wdl> wdl = tablebase->wdl(position);
  counter.count_probe(wdl.has_value());
  if (!wdl) return std::nullopt;
  return position.is_checkmate() ? mated_in(ply) : tablebase_value(*wdl, ply);
}

void SearchContext::evaluate(Node& node) noexcept {
  Ply& here = path[node.ply];
  if (here.in_check) {
    here.evaluation = no_value;
    return;
  }
  if (node.excluded == Move{}) {
    const State& now = here.state();
    // An advantage fades as the fifty-move rule draws near, which urges the leader on.
    const int faded = node.raw_evaluation * (256 - here.position.halfmove_clock()) / 256;
    // Against a bare king, either adjustment would drown the small steps that lead to mate.
    here.evaluation = has_bare_king(now) ? node.raw_evaluation : faded + history.correction(now);
  }
  const bool table_knows_better =
      node.entry && !is_decisive(node.entry->value) && node.entry->decides(here.evaluation);
  node.estimate = table_knows_better ? node.entry->value : here.evaluation;

  const int before = path[node.ply - 2].evaluation;
  const int earlier = before != no_value ? before : path[node.ply - 4].evaluation;
  node.is_improving = earlier == no_value || here.evaluation > earlier;
}

void SearchContext::raise_best(Node& node, Move move, int value) noexcept {
  node.best_value = std::max(node.best_value, value);
  if (value <= node.alpha) return;
  node.best_move = move;
  node.alpha = value;
  if (node.is_principal) path.extend_line(node.ply, move);
}

void SearchContext::store(const Node& node, int depth, int value, Bound bound) noexcept {
  table.store(path[node.ply].key, node.ply,
              TableEntry{.move = node.best_move,
                         .value = static_cast<std::int16_t>(value),
                         .depth = static_cast<std::uint8_t>(depth),
                         .bound = bound,
                         .was_principal = node.was_principal,
                         .generation = 0,
                         .check = 0});
}

}  // namespace luft::detail
