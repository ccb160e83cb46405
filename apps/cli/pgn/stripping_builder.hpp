#pragma once

#include <luft/pgn/game_builder.hpp>

#include "cli/pgn/export_options.hpp"
#include "cli/pgn/variant_game.hpp"

namespace luft::app {

// Builds no more of a game than is needed, and notes what an option takes away.
class StrippingBuilder : public PgnGameBuilder {
 public:
  explicit StrippingBuilder(const ExportOptions& options) : options_(options) {}

  // The option, or empty.
  [[nodiscard]] std::string_view stripped_by() const noexcept { return stripped_by_; }
  // Empty unless the game is in a variant. `game()` then has only its tags, result and problems.
  [[nodiscard]] const std::optional<VariantGame>& variant() const noexcept { return variant_; }

  void begin_game() override;
  bool begin_variant_moves(const variants::Position& start) override;
  void variant_move(const variants::Position& before, std::optional<variants::Move> move) override;
  void comment(std::string_view text) override;
  void nag(PgnNag nag) override;
  bool begin_variation() override;
  void end_variation() override;
  void end_game(const PgnReport& report) override;

 private:
  const ExportOptions& options_;
  std::string_view stripped_by_;
  std::optional<VariantGame> variant_;
};

}  // namespace luft::app
