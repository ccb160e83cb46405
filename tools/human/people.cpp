#include "human/people.hpp"

#include <fstream>
#include <luft/collection/tag_values.hpp>
#include <luft/pgn/reader.hpp>

#include "common/failure.hpp"
#include "common/progress.hpp"

namespace luft::tools {

using namespace detail;

Situation Choice::situation(std::size_t plies) const {
  const std::size_t known = std::min(plies, ply);
  return {std::span{game->positions}.subspan(ply - known, known + 1),
          std::span{game->moves}.subspan(ply - known, known)};
}

std::size_t Choice::chosen() const {
  std::size_t index = 0;
  while (glance().moves[index].move != game->moves[ply]) ++index;
  return index;
}

std::vector<RatedGame> read_rated_games(const std::string& path, std::size_t most) {
  std::ifstream in{path, std::ios::binary};
  if (!in) throw app::file_failure("read", path);
  std::vector<RatedGame> games;
  PgnReader reader{in};
  Glancer glancer;
  app::Progress progress{std::nullopt, "games"};
  for (std::optional<PgnGame> record; games.size() < most && (record = reader.next());
       progress.advance()) {
    const auto rating = [&](const char* tag) {
      return parse_rating(record->tag(tag).value_or("")).value_or(0);
    };
    RatedGame game{.ratings = {rating("WhiteElo"), rating("BlackElo")}};
    if (!record->errors().empty() || game.ratings[0] == 0 || game.ratings[1] == 0) continue;
    for (const PgnNode* node = record->root().next(); node != nullptr && node->move();
         node = node->next()) {
      game.moves.push_back(*node->move());
      game.glances.push_back(glancer.glance(node->parent()->position()));
      game.glances.back().moves.shrink_to_fit();
    }
    game.positions = positions_of(record->root().position(), game.moves);
    games.push_back(std::move(game));
  }
  return games;
}

std::vector<Choice> choices_in(std::span<const RatedGame> games) {
  std::vector<Choice> choices;
  for (const RatedGame& game : games) {
    for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
      if (game.glances[ply].moves.size() > 1) choices.push_back({&game, ply});
    }
  }
  return choices;
}

}  // namespace luft::tools
