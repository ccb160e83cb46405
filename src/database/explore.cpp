#include <algorithm>
#include <luft/database/selection.hpp>
#include <map>
#include <queue>

#include "database/game_search.hpp"

namespace luft {
namespace {

using namespace detail;

struct MoveSums {
  void add(const GameFacts& facts, Color mover) noexcept {
    const int rating = facts.ratings[static_cast<int>(mover)];
    tally.add(facts.result);
    ratings += rating;
    rated += rating != 0 ? 1 : 0;
    last_year = std::max<int>(last_year, facts.year);
  }

  ResultTally tally;
  std::uint64_t ratings = 0;
  std::uint64_t rated = 0;
  int last_year = 0;
};

// Keeps the best so many of the games that it is shown.
class TopGames {
 public:
  explicit TopGames(std::size_t size) : size_(size) {}

  void consider(const GameFacts& facts, std::uint64_t number) {
    const Merit merit{std::uint64_t{facts.rating_sum()} << 32 | facts.date_order(), number};
    if (best_.size() == size_) {
      if (size_ == 0 || merit < best_.top()) return;
      best_.pop();
    }
    best_.push(merit);
  }

  // The best first.
  std::vector<std::uint64_t> take_numbers() {
    std::vector<std::uint64_t> numbers(best_.size());
    for (; !best_.empty(); best_.pop()) numbers[best_.size() - 1] = best_.top().second;
    return numbers;
  }

 private:
  using Merit = std::pair<std::uint64_t, std::uint64_t>;

  std::size_t size_;
  std::priority_queue<Merit, std::vector<Merit>, std::greater<>> best_;
};

}  // namespace

Result<Exploration> GameSelection::explore(const Position& position, std::size_t top_games) {
  return search_->store().use<Exploration>([&] {
    Exploration found;
    std::map<MoveCode, MoveSums> sums;
    TopGames top{top_games};
    search_->run(position, [&](const Segment& segment, std::span<const GameSearch::Hit> hits) {
      // Neighbours mostly play the same move.
      for (auto hit = hits.begin(); hit != hits.end();) {
        const MoveCode code = hit->next;
        for (MoveSums& sum = sums[code]; hit != hits.end() && hit->next == code; ++hit) {
          const GameFacts& facts = segment.catalogue.entries[hit->rank].facts;
          if (facts.is_other_version) continue;
          sum.add(facts, position.turn());
          found.tally_.add(facts.result);
          top.consider(facts, segment.number_of(hit->rank));
        }
      }
    });

    for (const auto& [code, sum] : sums) {
      const std::optional<Move> move = move_of(position, code);
      if (!move || sum.tally.games() == 0) continue;
      ExploredMove explored;
      explored.move_ = *move;
      explored.tally_ = sum.tally;
      if (sum.rated > 0) {
        explored.average_rating_ = static_cast<int>((sum.ratings + sum.rated / 2) / sum.rated);
      }
      if (sum.last_year > 0) explored.last_year_ = sum.last_year;
      found.moves_.push_back(explored);
    }
    std::stable_sort(found.moves_.begin(), found.moves_.end(), [](const auto& a, const auto& b) {
      return a.tally().games() > b.tally().games();
    });
    for (const std::uint64_t number : top.take_numbers()) {
      found.top_games_.push_back(summarize(number, position));
    }
    return found;
  });
}

}  // namespace luft
