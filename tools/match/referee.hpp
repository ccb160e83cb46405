#pragma once

#include <luft/model/game.hpp>

#include "match/contestant.hpp"

namespace luft::match {

struct Rules {
  std::optional<TimeControl> time_control{};
  // A game is given up once both sides have long agreed on a lead of this many centipawns.
  std::optional<int> resign_at{};
};

struct PlayedGame {
  Game game;  // over
  // What the loser did wrong, if it was not simply outplayed: a crash, an illegal move or a flag.
  std::string fault{};
};

// Draws are claimed as soon as they can be.
PlayedGame play_game(Contestant& white, Contestant& black, const Position& start,
                     const Rules& rules);

}  // namespace luft::match
