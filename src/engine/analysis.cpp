#include <ostream>

#include "core/text.hpp"
#include "engine/analysis_writer.hpp"

namespace luft {

using namespace detail;

std::optional<int> Score::centipawns() const noexcept {
  if (is_decisive(value_)) return std::nullopt;
  return value_;
}

std::optional<int> Score::mate() const noexcept {
  if (!is_decisive(value_)) return std::nullopt;
  const int moves = (mate_value - std::abs(value_) + 1) / 2;
  return value_ > 0 ? moves : -moves;
}

std::string to_string(Score score) {
  if (const auto moves = score.mate()) return concat('#', *moves);
  const int lead = score.centipawns().value_or(0);
  const int size = std::abs(lead);
  const char* const sign = lead > 0 ? "+" : "-";
  return concat(lead == 0 ? "" : sign, size / 100, '.', size / 10 % 10, size % 10);
}

std::ostream& operator<<(std::ostream& out, Score score) { return out << to_string(score); }

Analysis AnalysisWriter::of_search(std::span<const RootMove> best, const TreeSearch& search,
                                   const SearchControl& control, const TranspositionTable& table) {
  Analysis analysis;
  for (const RootMove& move : best) {
    Line line;
    line.moves_ = move.line;
    line.score_ = Score{move.true_value()};
    analysis.lines_.push_back(std::move(line));
  }
  analysis.score_ = analysis.lines_.front().score();
  analysis.depth_ = best.front().depth;
  analysis.selective_depth_ = search.deepest_ply();
  analysis.nodes_ = control.nodes();
  analysis.elapsed_ = std::chrono::duration_cast<std::chrono::milliseconds>(control.elapsed());
  analysis.hash_permille_ = table.permille_used();
  return analysis;
}

Analysis AnalysisWriter::of_ending(const Position& position) {
  Analysis analysis;
  analysis.score_ = Score{position.is_check() ? mated_in(0) : 0};
  return analysis;
}

}  // namespace luft
