#include "common/ladder.hpp"

#include <algorithm>
#include <fstream>
#include <luft/engine/rating.hpp>
#include <luft/pgn/reader.hpp>

#include "common/data_folder.hpp"

namespace luft::app {
namespace {

constexpr int first_rating = 1000;

struct TagReader : PgnVisitor {
  bool wants_moves() override { return false; }
  void tag(std::string_view name, std::string_view value) override {
    std::ignore = head.set_tag(name, value);
  }

  PgnGame head;
};

// The first games find the player's rating quickly, and later ones keep close to it.
int rating_after(const Players& players, PgnResult result) {
  const int step = std::max(40, 600 / (*players.ladder_game + 2)) / 10 * 10;
  const bool has_computer_won =
      players.is_computer(Color::white) == (result == PgnResult::white_wins);
  const int change = result == PgnResult::draw ? 0 : has_computer_won ? -step : step;
  return std::clamp(*players.rating + change, min_rating, max_rating);
}

}  // namespace

void join_ladder(Players& players, const std::filesystem::path& folder) {
  int last_game = 0;
  int rating = first_rating;
  for (const std::filesystem::path& file : newest_game_files(folder)) {
    std::ifstream in{file, std::ios::binary};
    TagReader tags;
    if (!PgnReader{in}.visit_next(tags) || tags.head.result() == PgnResult::unfinished) continue;
    const Players earlier = players_of(tags.head);
    if (earlier.ladder_game <= last_game || earlier.computer[0] == earlier.computer[1]) continue;
    last_game = *earlier.ladder_game;
    rating = rating_after(earlier, tags.head.result());
  }
  players.choose_rating(rating);
  players.ladder_game = last_game + 1;
}

}  // namespace luft::app
