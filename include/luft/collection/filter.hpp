#pragma once

#include <cstdint>
#include <luft/collection/criteria.hpp>
#include <luft/collection/name_matcher.hpp>
#include <luft/pgn/reader.hpp>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace luft {

namespace detail {
class GameSieve;
// Names and values. Standard tags have their usual spelling.
using TagValues = std::span<const std::pair<std::string_view, std::string_view>>;
}  // namespace detail

/// What a filter says of a game.
class FilterVerdict {
 public:
  /// Whether the game passes.
  [[nodiscard]] bool passes() const noexcept { return passes_; }
  /// Whether it fails only because its date or a rating cannot be understood well enough to tell.
  [[nodiscard]] bool is_unclear() const noexcept { return !unclear_tag_.empty(); }
  /// The name of the tag that could not be understood, such as "Date". Empty if there is none.
  [[nodiscard]] std::string_view unclear_tag() const noexcept { return unclear_tag_; }
  /// The value of that tag.
  [[nodiscard]] const std::string& unclear_value() const noexcept { return unclear_value_; }

 private:
  friend class GameFilter;
  friend class detail::GameSieve;
  friend class FilteredVisitor;
  explicit FilterVerdict(bool passes) noexcept : passes_(passes) {}

  bool passes_;
  std::string_view unclear_tag_;
  std::string unclear_value_;
};

/// Tells which games meet some criteria. Any number of threads may use one at once.
class GameFilter {
 public:
  /// A filter that compares names and the values of tags in the form that `fold` gives them.
  explicit GameFilter(GameCriteria criteria = {}, const NameFolding& fold = fold_ascii);

  /// Whether it has no criteria, and so passes every game.
  [[nodiscard]] bool empty() const noexcept;
  /// The verdict on a game. One with an error is judged as far as it was read.
  [[nodiscard]] FilterVerdict judge(const PgnGame& game) const;

 private:
  friend class FilteredVisitor;
  friend class detail::GameSieve;

  using Tags = detail::TagValues;

  // Whether a game with these tags may pass, if its moves do.
  [[nodiscard]] FilterVerdict judge_tags(Tags tags) const;
  [[nodiscard]] bool accepts_players(Tags tags) const;
  [[nodiscard]] bool accepts_result(Tags tags, PgnResult result) const;
  [[nodiscard]] bool accepts_tag_tests(Tags tags) const;
  [[nodiscard]] bool accepts_rating(int rating) const noexcept;
  [[nodiscard]] bool accepts_date(PartialDate date) const noexcept;
  [[nodiscard]] bool accepts_length(int plies) const noexcept;
  [[nodiscard]] FilterVerdict judge_ratings(Tags tags) const;
  [[nodiscard]] FilterVerdict judge_date(Tags tags) const;
  [[nodiscard]] static FilterVerdict unclear(Tags tags, std::string_view name);
  [[nodiscard]] bool needs_positions() const noexcept;
  [[nodiscard]] bool accepts_opening(std::span<const Position> mainline) const;
  // `mainline` has every position from the start on, if they are needed.
  [[nodiscard]] bool accepts_moves(Tags tags, PgnResult result, int plies,
                                   std::span<const Position> mainline) const;

  GameCriteria criteria_;  // with the tests of tags folded
  NameFolding fold_;
  NameMatcher players_;
  NameMatcher whites_;
  NameMatcher blacks_;
  NameMatcher winners_;
  NameMatcher losers_;
};

/// Filters games as they are read, with no tree. A game that its tags rule out is not shown to the
/// next visitor at all, and its moves are skipped unchecked. The others are shown whole, and may
/// yet fail by their moves, so ask `verdict()` after each.
class FilteredVisitor final : public PgnVisitor {
 public:
  /// Both must outlive it. If `next` skips the moves, they are judged as if there were none.
  FilteredVisitor(const GameFilter& filter, PgnVisitor& next) : filter_(filter), next_(next) {}

  /// The verdict on the game that has just been read.
  [[nodiscard]] const FilterVerdict& verdict() const noexcept { return verdict_; }
  /// How many verdicts so far were unclear.
  [[nodiscard]] std::uint64_t unclear_games() const noexcept { return unclear_games_; }

  void begin_game() override;
  void tag(std::string_view name, std::string_view value) override;
  bool wants_moves() override;
  void begin_moves(const Position& start) override;
  void move(const Position& before, Move move) override;
  void null_move(const Position& before) override;
  bool begin_variant_moves(const variants::Position& start) override;
  void variant_move(const variants::Position& before, std::optional<variants::Move> move) override;
  void comment(std::string_view text) override;
  void nag(PgnNag nag) override;
  bool begin_variation() override;
  void end_variation() override;
  void end_game(const PgnReport& report) override;

 private:
  void note(const Position& before);

  const GameFilter& filter_;
  PgnVisitor& next_;
  std::string tag_text_;  // the names and the values, end to end
  std::vector<std::pair<std::size_t, std::size_t>> tag_sizes_;
  std::vector<std::pair<std::string_view, std::string_view>> tags_;
  std::vector<Position> mainline_;
  int depth_ = 0;
  FilterVerdict verdict_{false};
  std::uint64_t unclear_games_ = 0;
};

}  // namespace luft
