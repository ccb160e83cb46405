#pragma once

#include <cstddef>
#include <cstdint>
#include <luft/collection/criteria.hpp>
#include <luft/collection/source.hpp>
#include <luft/database/exploration.hpp>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace luft {

namespace detail {
class GameStore;
class GameSearch;
}  // namespace detail

/// What a list of games is sorted by. What is unknown counts as lowest.
enum class GameOrder : std::uint8_t {
  added,
  date,
  rating,  ///< the sum of the two
  white,   ///< the name, as the filter folds it
  black,
  result,
  plies,
};

/// Which part of a list of games is wanted.
struct ListOptions {
  /// Only the games whose mainline reaches it.
  std::optional<PositionPattern> position = {};
  /// Games that are equal in this stay in the order in which they were added.
  GameOrder order = GameOrder::added;
  bool descending = false;
  /// How many games to pass over, and how many to give at most.
  std::uint64_t offset = 0;
  std::size_t limit = 50;
};

/// A part of a list of games.
class GamePage {
 public:
  /// The length of the whole list.
  [[nodiscard]] std::uint64_t total() const noexcept { return total_; }
  [[nodiscard]] const std::vector<GameSummary>& games() const& noexcept { return games_; }
  [[nodiscard]] std::vector<GameSummary> games() && { return games_; }

 private:
  friend class GameSelection;

  std::uint64_t total_ = 0;
  std::vector<GameSummary> games_;
};

/// Totals of some games.
class GameStatistics {
 public:
  [[nodiscard]] const ResultTally& tally() const noexcept { return tally_; }
  /// The years of the first and the last of those that have a date.
  [[nodiscard]] std::optional<int> first_year() const noexcept { return first_year_; }
  [[nodiscard]] std::optional<int> last_year() const noexcept { return last_year_; }

 private:
  friend class GameSelection;

  ResultTally tally_;
  std::optional<int> first_year_;
  std::optional<int> last_year_;
};

/// How many games each name has, as it is spelled in them.
using PlayerCounts = std::map<std::string, std::uint64_t>;

/// The games of a database that pass a filter. It judges a game when a question first needs that,
/// and remembers the verdict, so keep it for the next question. Copies share what they remember.
class GameSelection {
 public:
  /// What was played in `position`, with at most `top_games` of the games. A game that is there
  /// with several sets of annotations counts once.
  Result<Exploration> explore(const Position& position, std::size_t top_games = 5);
  /// A part of the sorted list.
  Result<GamePage> list(const ListOptions& options = {});
  /// How the games ended, and the years that they span.
  Result<GameStatistics> statistics();
  /// The players who had `side`, each with their number of games.
  Result<PlayerCounts> players(Color side);
  /// The games in the order in which they were added, for the readers in
  /// <luft/collection/parallel_reader.hpp>. A `PgnWriter` puts them into the export format.
  Result<PgnSource> source();

  /// How many games have so far been left out only for a date or a rating that is unclear.
  [[nodiscard]] std::uint64_t unclear_games() const noexcept;

 private:
  friend class Database;
  explicit GameSelection(std::shared_ptr<detail::GameSearch> search) : search_(std::move(search)) {}

  GameSummary summarize(std::uint64_t number, const std::optional<PositionPattern>& position);

  std::shared_ptr<detail::GameSearch> search_;
};

}  // namespace luft

template <>
struct luft::detail::Expiring<luft::GamePage> : GamePage {
  [[nodiscard]] std::vector<GameSummary> games() const { return GamePage::games(); }
};
