#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "database/game_sieve.hpp"
#include "database/game_store.hpp"

namespace luft::detail {

// Finds the games of a store that pass a filter, and remembers its verdicts.
class GameSearch {
 public:
  struct Hit {
    GameRank rank;
    MoveCode next;  // what it played when it first reached the position
  };
  using Take = std::function<void(const Segment&, std::span<const Hit>)>;

  GameSearch(std::shared_ptr<GameStore> store, GameFilter filter)
      : store_(std::move(store)), sieve_(std::move(filter)) {}

  [[nodiscard]] GameStore& store() const noexcept { return *store_; }
  [[nodiscard]] const GameSieve& sieve() const noexcept { return sieve_; }
  [[nodiscard]] std::uint64_t unclear_games() const noexcept;

  // Shows each segment in turn, with those of its games that pass and that reach the position, if
  // there is one. The segments stay valid until the next search.
  void run(const std::optional<PositionPattern>& position, const Take& take);

 private:
  enum class Verdict : std::uint8_t { open, passes, fails };

  struct SegmentVerdicts {
    std::shared_ptr<const Segment> segment;
    std::vector<Verdict> games{};
    GameSieve::NameVerdicts names{};
    std::uint64_t unclear = 0;
  };

  SegmentVerdicts fresh_verdicts(const std::shared_ptr<const Segment>& segment);
  void find_position(const Segment& segment, const PositionPattern& pattern);
  bool passes(SegmentVerdicts& known, std::size_t rank);

  std::shared_ptr<GameStore> store_;
  GameSieve sieve_;
  std::vector<SegmentVerdicts> verdicts_;
  std::vector<Hit> hits_;
};

}  // namespace luft::detail
