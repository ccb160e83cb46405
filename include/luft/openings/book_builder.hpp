#pragma once

#include <luft/openings/book.hpp>
#include <luft/pgn/game.hpp>

namespace luft {

/// What goes into a book.
struct BookOptions {
  /// How many plies of each game.
  int depth = 40;
  /// A move must have been played in this many games.
  int min_games = 1;
  /// Only the moves of this side.
  std::optional<Color> side = {};
  /// Variations count too, as in a repertoire. Each of their moves weighs 1.
  bool variations = false;
};

/// Makes a book from games. A move weighs 2 for each game that its player won, and 1 for each that
/// was drawn or has no result. So a move that only ever lost is left out.
class BookBuilder {
 public:
  /// A builder with no games yet.
  explicit BookBuilder(const BookOptions& options = {}) : options_(options) {}

  /// Adds a game's moves. A line of play counts up to its first null move.
  void add(const PgnGame& game);
  /// Adds the games that `other` has, such as another thread's.
  void add(const BookBuilder& other);
  /// The book of the games so far. Where weights pass 65,535, those of that position are scaled.
  [[nodiscard]] Book build() const;

 private:
  void add_tallies(const std::vector<Book::Tally>& tallies);

  BookOptions options_;
  std::vector<Book::Tally> tallies_;
  std::size_t distinct_ = 0;  // when they were last added up
};

}  // namespace luft
