#pragma once

#include <memory>
#include <vector>

#include "engine/search_context.hpp"

// What a player can see of each move without calculating. Values are in centipawns, for the mover.
namespace luft::detail {

struct MoveGlance {
  Move move;
  std::int16_t looks;    // the evaluation after it, whatever may then be captured
  std::int16_t settled;  // the value once the captures have been played out
  std::int16_t threat;   // what it would gain if the opponent passed
  bool allows_mate : 1;
  bool threatens_mate : 1;
};

struct Glance {
  int evaluation = 0;
  int best_settled = 0;
  int their_threat = 0;
  bool is_mate_threatened = false;
  std::vector<MoveGlance> moves;
};

class Glancer {
 public:
  // The position must have a legal move.
  Glance glance(const Position& position);

 private:
  MoveGlance glance_at(Move move);
  int settled_value(int ply, int at_least);

  TranspositionTable table_{32};
  std::unique_ptr<SearchContext> context_ = std::make_unique<SearchContext>(table_);
};

}  // namespace luft::detail
