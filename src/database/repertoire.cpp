#include <algorithm>
#include <luft/core/keys.hpp>
#include <luft/database/repertoire.hpp>
#include <unordered_set>

namespace luft {
namespace {

bool one_continues_other(const RepertoireLine& a, const RepertoireLine& b) {
  const auto [in_a, in_b] =
      std::mismatch(a.moves().begin(), a.moves().end(), b.moves().begin(), b.moves().end());
  return in_a == a.moves().end() || in_b == b.moves().end();
}

}  // namespace

Result<Repertoire> Repertoire::of(GameSelection games, Color side,
                                  const RepertoireOptions& options) {
  Repertoire repertoire{side};
  std::uint64_t min_games = 0;
  std::unordered_set<PositionKey> reached;
  std::vector<std::pair<RepertoireLine, Position>> unvisited(1);  // the next is last
  while (!unvisited.empty()) {
    auto [line, position] = std::move(unvisited.back());
    unvisited.pop_back();
    const bool is_start = line.moves_.empty();
    line.transposes_ = !reached.insert(position).second;
    if (!is_start) repertoire.lines_.push_back(line);
    if (!is_start && (line.transposes_ || std::ssize(line.moves_) >= options.depth)) continue;

    const Result<Exploration> found = games.explore(position, 0);
    if (!found) return found.error();
    if (is_start) {
      repertoire.tally_ = found->tally();
      min_games =
          options.min_games.value_or(std::max<std::uint64_t>(found->tally().games() / 40, 2));
    }
    const std::ptrdiff_t waiting = std::ssize(unvisited);
    for (const ExploredMove& next : found->moves()) {
      if (next.tally().games() < min_games) break;
      auto& [longer, after] = unvisited.emplace_back(line, position);
      longer.moves_.push_back(next.move());
      longer.tally_ = next.tally();
      after.play_unchecked(next.move());
    }
    std::reverse(unvisited.begin() + waiting, unvisited.end());
  }
  return repertoire;
}

std::vector<RepertoireLine> Repertoire::weakest(std::size_t count) const {
  // Each line is judged as if it also had a few games with the usual score.
  const double usual = tally_.score(side_).value_or(0);
  const auto shortfall = [&](const RepertoireLine& line) {
    constexpr double usual_games = 8;
    const auto games = static_cast<double>(line.tally().finished());
    return (usual - line.tally().score(side_).value_or(usual)) * games / (games + usual_games);
  };
  std::vector<RepertoireLine> sorted = lines_;
  std::stable_sort(sorted.begin(), sorted.end(),
                   [&](const auto& a, const auto& b) { return shortfall(a) > shortfall(b); });

  std::vector<RepertoireLine> chosen;
  for (const RepertoireLine& line : sorted) {
    if (chosen.size() == count || shortfall(line) <= 0) break;
    const auto overlaps = [&](const auto& other) { return one_continues_other(line, other); };
    if (std::none_of(chosen.begin(), chosen.end(), overlaps)) chosen.push_back(line);
  }
  return chosen;
}

}  // namespace luft
