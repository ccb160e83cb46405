#pragma once

#include "cli/play/table.hpp"
#include "common/live_game.hpp"

namespace luft::app {

class ChessCoach final : public TableCoach {
 public:
  // Both must outlive it. `language` is that of the moves that are typed.
  ChessCoach(LiveGame& live, const Computer& computer, Language language)
      : live_(live), computer_(computer), language_(language) {}

  std::vector<std::string> why(std::string_view typed) override;
  std::vector<std::string> review() override;

 private:
  [[nodiscard]] std::string verdict_on_last(std::span<const Move> played) const;

  LiveGame& live_;
  const Computer& computer_;
  Language language_;
};

}  // namespace luft::app
