#pragma once

#include <luft/collection/duplicates.hpp>
#include <luft/database/import.hpp>
#include <luft/pgn/game_builder.hpp>
#include <vector>

#include "database/prepared_games.hpp"

namespace luft::detail {

struct NewGames {
  PreparedGames prepared;
  std::vector<GameIdentity> identities;
};

// Makes the record of a game while it is read.
class RecordWriter final : public PgnVisitor {
 public:
  // For a game that has been read without an error.
  Result<void> finish(const PgnReport& report, NewGames& games);

  void begin_game() override;
  void tag(std::string_view name, std::string_view value) override;
  void begin_moves(const Position& start) override;
  void move(const Position& before, Move move) override;
  void null_move(const Position& before) override;
  void comment(std::string_view text) override;
  void nag(PgnNag nag) override;
  bool begin_variation() override;
  void end_variation() override;

 private:
  struct Ply {
    std::uint32_t hash;  // of the position before it
    Move move;
    MoveCode code;
  };

  std::string& notes();
  PgnGameBuilder& tree();
  Result<GameIdentity> identity_of(const GameRecord& record, const PgnReport& report);

  std::string tags_;
  TagList tag_list_;
  std::optional<std::string> start_;  // nothing if the game is not one of chess
  std::vector<Ply> mainline_;
  std::string notes_;
  std::size_t plies_in_notes_ = 0;
  int depth_ = 0;
  // Only a game with annotations needs a tree, for its identity.
  Position start_position_;
  PgnGameBuilder tree_;
  bool has_tree_ = false;

  // The parts of the mainline, each on its own.
  std::string codes_;
  std::vector<Move> moves_;
  std::vector<std::uint32_t> hashes_;
};

}  // namespace luft::detail

struct luft::GameBatch::State {
  detail::RecordWriter writer;
  detail::NewGames games;
  std::uint64_t with_errors = 0;
  std::uint64_t of_other_variants = 0;
};
