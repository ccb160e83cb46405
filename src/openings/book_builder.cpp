#include <algorithm>
#include <luft/core/keys.hpp>
#include <luft/openings/book_builder.hpp>

#include "openings/book_move.hpp"

namespace luft {
namespace {

std::uint64_t half_points(PgnResult result, Color side) noexcept {
  if (result == PgnResult::draw || result == PgnResult::unfinished) return 1;
  return (result == PgnResult::white_wins) == (side == Color::white) ? 2 : 0;
}

}  // namespace

void BookBuilder::add(const PgnGame& game) {
  struct Visit {
    const PgnNode* node;
    int ply;
    bool is_mainline;
  };
  std::vector<Book::Tally> played;
  for (std::vector<Visit> visits{{game.root().next(), 1, true}}; !visits.empty();) {
    const auto [node, ply, is_mainline] = visits.back();
    visits.pop_back();
    if (node == nullptr || ply > options_.depth) continue;
    if (options_.variations) visits.push_back({node->alternative(), ply, false});
    if (!node->move()) continue;
    visits.push_back({node->next(), ply + 1, is_mainline});

    const Position& before = node->parent()->position();
    if (options_.side.value_or(before.turn()) != before.turn()) continue;
    played.push_back({polyglot_key(before),
                      is_mainline ? half_points(game.result(), before.turn()) : 1, 1,
                      detail::to_polyglot_move(before, *node->move())});
  }

  // A game that repeats a position has still played its move in only one game.
  Book::add_up(played);
  for (Book::Tally& tally : played) {
    tally.weight = (tally.weight + tally.games - 1) / tally.games;
    tally.games = 1;
  }
  add_tallies(played);
}

void BookBuilder::add(const BookBuilder& other) { add_tallies(std::vector{other.tallies_}); }

// Adding up whenever the list has doubled keeps memory in proportion to the distinct moves.
void BookBuilder::add_tallies(const std::vector<Book::Tally>& tallies) {
  tallies_.insert(tallies_.end(), tallies.begin(), tallies.end());
  if (tallies_.size() < 2 * distinct_ + 100'000) return;
  Book::add_up(tallies_);
  distinct_ = tallies_.size();
}

Book BookBuilder::build() const {
  return Book::from_tallies(tallies_, static_cast<std::uint32_t>(std::max(options_.min_games, 1)));
}

}  // namespace luft
