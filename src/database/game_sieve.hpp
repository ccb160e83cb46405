#pragma once

#include <luft/collection/filter.hpp>
#include <vector>

#include "database/catalogue.hpp"
#include "database/record.hpp"

namespace luft::detail {

// A filter in steps, from the cheapest: by the catalogue, by the index, and by the record.
class GameSieve {
 public:
  // For each name of a catalogue, a bit for each list of names that it is in.
  using NameVerdicts = std::vector<std::uint8_t>;

  explicit GameSieve(GameFilter filter);

  [[nodiscard]] bool passes_all() const noexcept { return passes_all_; }

  [[nodiscard]] std::string folded(std::string_view name) const { return filter_.fold_(name); }

  // False if the catalogue rules the game out. `verdicts` starts as a zero for each name.
  [[nodiscard]] bool may_pass(const Catalogue& catalogue, std::size_t rank,
                              NameVerdicts& verdicts) const;
  // If there are any, it has to reach one of them.
  [[nodiscard]] const std::vector<PositionPattern>& positions() const noexcept {
    return filter_.criteria_.positions;
  }
  // Whether those two steps leave a question open.
  [[nodiscard]] bool needs_record(const GameFacts& facts) const noexcept {
    return facts.is_irregular || always_needs_record_;
  }
  FilterVerdict judge(const GameRecord& record);

 private:
  [[nodiscard]] bool accepts_facts(const GameFacts& facts) const;
  [[nodiscard]] unsigned lists_with(const std::string& name) const;

  GameFilter filter_;
  bool passes_all_;
  bool has_names_;
  bool always_needs_record_;
  TagList tags_;
  std::vector<Position> mainline_;
};

}  // namespace luft::detail
