#pragma once

#include <array>
#include <string>
#include <vector>

#include "engine/human/glance.hpp"
#include "engine/human/situation.hpp"

// The training data for the model of people's moves.
namespace luft::tools {

struct RatedGame {
  std::array<int, 2> ratings{};  // White's and Black's
  std::vector<Move> moves;
  std::vector<Position> positions;
  std::vector<detail::Glance> glances;  // one before each move
};

// One move that someone chose.
struct Choice {
  const RatedGame* game;
  std::size_t ply;

  [[nodiscard]] const detail::Glance& glance() const { return game->glances[ply]; }
  [[nodiscard]] int rating() const {
    return game->ratings[static_cast<int>(game->positions[ply].turn())];
  }
  // It knows no more than the last `plies` moves.
  [[nodiscard]] detail::Situation situation(std::size_t plies = 1000) const;
  // The place of the move among those of the glance.
  [[nodiscard]] std::size_t chosen() const;
};

// The first `most` games of a PGN file that have both ratings and no error. Throws a Failure.
std::vector<RatedGame> read_rated_games(const std::string& path, std::size_t most);

// Those where there was more than one move.
std::vector<Choice> choices_in(std::span<const RatedGame> games);

}  // namespace luft::tools
