#include <luft/adjudication/winnability.hpp>
#include <ostream>

#include "adjudication/frontier.hpp"
#include "adjudication/mating_net.hpp"

namespace luft {
namespace {

using namespace detail;

// Walks through every position that can arise, in search of a mate by `winner`. Only positions
// that are proved hopeless are left out, so running out of positions is a proof too.
class HelpmateSearch {
 public:
  HelpmateSearch(const Position& start, Color winner, std::size_t budget)
      : winner_(winner), budget_(budget), table_(start, budget), frontier_(winner) {}

  Verdict run(const StopToken& stop) {
    for (std::optional index = PositionTable::root; index; index = frontier_.pop()) {
      if (stop.stop_requested()) return Verdict::undetermined;
      const Position position = table_.position(*index);
      if (deserves_proof(*index) &&
          is_mate_out_of_reach(position, Mobility{Access::state(position)}, winner_)) {
        continue;
      }
      if (const std::optional<Verdict> verdict = expand(*index, position)) return *verdict;
    }
    return Verdict::unwinnable;
  }

  std::vector<Move> take_line() noexcept { return std::move(line_); }

 private:
  using Index = PositionTable::Index;
  // Ordinary positions are mated within this many nodes, and sooner without attempts at proof.
  static constexpr std::size_t quick_nodes = 4'000;

  [[nodiscard]] bool deserves_proof(Index index) const {
    return has_changed_[index] && (index == PositionTable::root || table_.size() > quick_nodes);
  }

  // Gives a verdict if the search ends here.
  std::optional<Verdict> expand(Index index, const Position& position) {
    // A king that leaves a check may never get back to that square.
    const bool is_unsettled = has_changed_[index] && position.is_check();
    for (const Move move : position.legal_moves()) {
      Position next = position;
      next.play_unchecked(move);
      if (position.turn() == winner_ && next.is_checkmate()) {
        line_ = table_.line_to(index);
        line_.push_back(move);
        return Verdict::winnable;
      }
      const bool is_irreversible = move.piece() == PieceType::pawn || position.captured_by(move);
      if (is_irreversible && !next.has_mating_material(winner_)) continue;
      if (table_.size() >= budget_) return Verdict::undetermined;
      if (const std::optional<Index> added = table_.add(next, index, move)) {
        has_changed_.push_back(is_irreversible || is_unsettled);
        frontier_.push(*added, Access::state(next), move);
      }
    }
    return std::nullopt;
  }

  Color winner_;
  std::size_t budget_;
  PositionTable table_;
  Frontier frontier_;
  // Whether the pieces may reach less from a position than from the one before it.
  std::vector<bool> has_changed_{true};
  std::vector<Move> line_;
};

}  // namespace

Winnability winnability(const Position& position, Color color, const WinnabilityOptions& options) {
  if (position.is_checkmate()) {
    return {position.turn() == color ? Verdict::unwinnable : Verdict::winnable, {}};
  }
  if (!position.has_mating_material(color)) return {Verdict::unwinnable, {}};
  const auto budget = std::min<std::uint64_t>(options.nodes, PositionTable::largest_capacity);
  HelpmateSearch search{position, color, static_cast<std::size_t>(budget)};
  const Verdict verdict = search.run(options.stop);
  return {verdict, search.take_line()};
}

std::string_view to_string(Verdict verdict) noexcept {
  switch (verdict) {
    case Verdict::winnable: return "winnable";
    case Verdict::unwinnable: return "unwinnable";
    case Verdict::undetermined: return "undetermined";
  }
  return "unknown";
}

std::ostream& operator<<(std::ostream& out, Verdict verdict) { return out << to_string(verdict); }

}  // namespace luft
