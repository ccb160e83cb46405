#pragma once

#include <gmock/gmock.h>

#include <luft/variants.hpp>
#include <random>
#include <sstream>
#include <string>

namespace luft::variants::test {

using testing::HasSubstr;

inline Position fen(const Variant& variant, std::string_view text) {
  return parse_fen(variant, text).value();
}

// The game after moves that are separated by spaces.
inline Game played(const Position& start, const std::string& moves,
                   const GameOptions& options = {}) {
  Game game{start, options};
  std::istringstream words{moves};
  for (std::string word; words >> word;) game.make_move(word).value();
  return game;
}

inline Game played(const Variant& variant, const std::string& moves,
                   const GameOptions& options = {}) {
  return played(variant.start(), moves, options);
}

inline Error refusal(const Position& position, std::string_view move) {
  return parse_move(position, move).error();
}

inline std::vector<Variant> all_built_in() {
  const Catalog catalog;
  std::vector<Variant> all;
  for (const std::string& name : catalog.names()) all.push_back(catalog.find(name).value());
  return all;
}

// A seeded game of random moves.
inline Game random_game(const Variant& variant, std::uint32_t seed, std::size_t plies) {
  std::mt19937 random{seed};
  Game game{variant};
  while (!game.is_game_over() && game.move_history().size() < plies) {
    const std::vector<Move> moves = game.legal_moves();
    game.make_move(moves[random() % moves.size()]).value();
  }
  return game;
}

// A kind of piece that needs no class of its own.
class Fairy : public Piece {
 public:
  Fairy(char letter, std::string name, Movements movements, bool is_royal = false)
      : Piece(letter, std::move(name)), movements_(std::move(movements)), is_royal_(is_royal) {}
  [[nodiscard]] Movements movements() const override { return movements_; }
  [[nodiscard]] bool is_royal() const override { return is_royal_; }

 private:
  Movements movements_;
  bool is_royal_;
};

}  // namespace luft::variants::test
