#pragma once

#include <luft/pgn/reader.hpp>
#include <vector>

namespace luft::detail {

// Makes a tree of what the parser finds.
class GameBuilder : public PgnVisitor {
 public:
  // The last game, which is complete after `end_game`.
  PgnGame& game() noexcept { return game_; }

  void begin_game() override;
  void tag(std::string_view name, std::string_view value) override;
  void begin_moves(const Position& start) override;
  void move(const Position& before, Move move) override;
  void null_move(const Position& before) override;
  void comment(std::string_view text) override;
  void nag(PgnNag nag) override;
  bool begin_variation() override;
  void end_variation() override;
  void end_game(const PgnReport& report) override;

 private:
  void add(std::optional<Move> move);
  void give_waiting_to(PgnNode& node);

  PgnGame game_;
  PgnNode* node_ = nullptr;
  std::vector<PgnNode*> branch_points_;  // the moves that the open variations replace
  bool opens_variation_ = false;
  // What stands before a move that has yet to come.
  PgnComment waiting_comment_;
  std::vector<PgnNag> waiting_nags_;
};

}  // namespace luft::detail
