#pragma once

#include <cstdint>
#include <filesystem>
#include <luft/core/position.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace luft {

/// A move that a book gives for a position.
class BookMove {
 public:
  /// The move, which is legal.
  [[nodiscard]] Move move() const noexcept { return move_; }
  /// How often to play it, compared with the position's other moves: from 1 to 65,535.
  [[nodiscard]] int weight() const noexcept { return weight_; }

 private:
  friend class Book;
  BookMove(Move move, int weight) noexcept : move_(move), weight_(weight) {}

  Move move_;
  int weight_;
};

/// What merging does with a position that both books have.
enum class BookMerge : std::uint8_t {
  prefer_first,  ///< the first book's moves alone, as the Polyglot program does
  add_weights,   ///< the moves of both, with their weights added
};

/// An opening book in the Polyglot format (.bin), held in memory. Threads may share a const one.
class Book {
 public:
  /// A book with no moves.
  Book() = default;
  /// Reads a file. Fails with `unreadable_input` if it cannot be read or is no Polyglot book, and
  /// with `limit_exceeded` past 2 GiB.
  static Result<Book> open(const std::filesystem::path& path);
  /// The same for the bytes of a file.
  static Result<Book> from_bytes(std::string_view bytes);
  /// The bytes of its file.
  [[nodiscard]] std::string to_bytes() const;

  /// How many moves it has, in all positions.
  [[nodiscard]] std::size_t size() const noexcept { return entries_.size(); }
  /// Its moves for `position`, the heaviest first. Entries that are illegal there, or have a weight
  /// of zero, are left out.
  [[nodiscard]] std::vector<BookMove> moves(const Position& position) const;
  /// One of those moves, by chance in proportion to the weights. The same seed and position give
  /// the same move on every machine. Empty if there is none.
  [[nodiscard]] std::optional<Move> choose(const Position& position, std::uint64_t seed) const;

  /// A book with the positions of both.
  [[nodiscard]] Book merged_with(const Book& second, BookMerge how = BookMerge::prefer_first) const;

 private:
  friend class BookBuilder;
  struct Entry {
    std::uint64_t key;
    std::uint16_t move;
    std::uint16_t weight;
    std::uint32_t learning;  // other programs' own, and only kept
  };
  // A move before its weight is made to fit.
  struct Tally {
    std::uint64_t key;
    std::uint64_t weight;
    std::uint32_t games;
    std::uint16_t move;
  };

  static void add_up(std::vector<Tally>& tallies);
  static Book from_tallies(std::vector<Tally> tallies, std::uint32_t min_games);
  Result<void> append(std::string_view bytes);

  std::vector<Entry> entries_;  // by key
};

}  // namespace luft
