#pragma once

#include <luft/pgn/game.hpp>
#include <optional>
#include <string>
#include <vector>

#include "cli/pgn/name_match.hpp"
#include "common/command_line.hpp"

namespace luft::app {

struct FilterOptions {
  std::vector<std::string> players;
  std::vector<std::string> whites;
  std::vector<std::string> blacks;
  std::vector<std::string> winners;
  std::vector<std::string> losers;
  std::vector<std::string> results;
  std::optional<int> min_rating;
  std::optional<int> max_rating;
  std::optional<std::string> since;
  std::optional<std::string> until;
  std::vector<std::string> tags;
  std::optional<int> min_plies;
  std::optional<int> max_plies;
  std::vector<std::string> endings;
  std::vector<std::string> positions;

  void add_to(Command command);
};

// A game has to pass every option that is given, and any one value of an option that is repeated.
class Filter {
 public:
  // Throws a Failure for a value that cannot be read.
  explicit Filter(FilterOptions options);

  // Whether a game with these tags may pass, whatever its moves.
  [[nodiscard]] bool accepts_tags(const PgnGame& game) const;
  [[nodiscard]] bool accepts_moves(const PgnGame& game) const;

 private:
  using Date = std::vector<int>;  // the year, month and day, as far as they are known
  struct TagTest {
    std::string name;
    std::string value;
    bool is_exact;
  };
  struct Target {
    Position position;
    int fields;  // of its FEN: only those count
  };

  [[nodiscard]] bool accepts_ratings(const PgnGame& game) const;
  [[nodiscard]] bool accepts_date(const PgnGame& game) const;
  [[nodiscard]] bool accepts_other_tags(const PgnGame& game) const;
  [[nodiscard]] bool accepts_result(const PgnGame& game, PgnResult result) const;
  [[nodiscard]] bool reaches_target(const PgnGame& game) const;

  FilterOptions options_;
  NameMatcher players_;
  NameMatcher whites_;
  NameMatcher blacks_;
  NameMatcher winners_;
  NameMatcher losers_;
  std::vector<PgnResult> results_;
  Date since_;
  Date until_;
  std::vector<TagTest> tag_tests_;
  std::vector<Target> targets_;
};

}  // namespace luft::app
