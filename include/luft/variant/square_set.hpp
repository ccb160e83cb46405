#pragma once

#include <bit>
#include <initializer_list>
#include <iterator>
#include <luft/core/error.hpp>
#include <luft/variant/square.hpp>

namespace luft::variants {

namespace detail {
struct Access;
}

/// A set of squares. It iterates from a1, rank by rank.
class SquareSet {
 public:
  class Iterator;
  using iterator = Iterator;
  using const_iterator = Iterator;
  using value_type = Square;

  /// The empty set.
  constexpr SquareSet() noexcept = default;
  /// The set of these squares.
  constexpr SquareSet(std::initializer_list<Square> squares) noexcept {
    for (const Square square : squares) insert(square);
  }

  /// All squares of the largest board.
  [[nodiscard]] static constexpr SquareSet all() noexcept {
    return {~std::uint64_t{0}, (std::uint64_t{1} << (max_width * max_height - 64)) - 1};
  }
  /// The squares of a file or a rank, counted from 0. Empty for a number that no board has.
  [[nodiscard]] static constexpr SquareSet file(int file) noexcept {
    return line(Square::at(file, 0), {0, 1});
  }
  [[nodiscard]] static constexpr SquareSet rank(int rank) noexcept {
    return line(Square::at(0, rank), {1, 0});
  }
  /// The light squares. The dark ones are `~light()`.
  [[nodiscard]] static constexpr SquareSet light() noexcept {
    return {0x5aaa'555a'aa55'5aaa, 0x0055'5aaa'555a'aa55};
  }
  /// The up to eight squares next to `centre`.
  [[nodiscard]] static SquareSet around(Square centre) noexcept;

  /// Whether it has no squares, and how many it has.
  [[nodiscard]] constexpr bool empty() const noexcept { return (low_ | high_) == 0; }
  [[nodiscard]] constexpr std::size_t size() const noexcept {
    return static_cast<std::size_t>(std::popcount(low_)) +
           static_cast<std::size_t>(std::popcount(high_));
  }
  /// Whether it has that square, or any of those.
  [[nodiscard]] constexpr bool contains(Square square) const noexcept {
    return ((square.index() < 64 ? low_ : high_) >> (square.index() & 63) & 1) != 0;
  }
  [[nodiscard]] constexpr bool intersects(SquareSet other) const noexcept {
    return !(*this & other).empty();
  }
  /// Adds a square, or takes it out.
  constexpr void insert(Square square) noexcept { *this |= only(square); }
  constexpr void erase(Square square) noexcept { *this -= only(square); }

  [[nodiscard]] constexpr Iterator begin() const noexcept;
  [[nodiscard]] constexpr Iterator end() const noexcept;

  /// Union, intersection, difference and complement.
  friend constexpr SquareSet operator|(SquareSet a, SquareSet b) noexcept {
    return {a.low_ | b.low_, a.high_ | b.high_};
  }
  friend constexpr SquareSet operator&(SquareSet a, SquareSet b) noexcept {
    return {a.low_ & b.low_, a.high_ & b.high_};
  }
  friend constexpr SquareSet operator-(SquareSet a, SquareSet b) noexcept {
    return {a.low_ & ~b.low_, a.high_ & ~b.high_};
  }
  friend constexpr SquareSet operator~(SquareSet a) noexcept { return all() - a; }
  constexpr SquareSet& operator|=(SquareSet other) noexcept { return *this = *this | other; }
  constexpr SquareSet& operator&=(SquareSet other) noexcept { return *this = *this & other; }
  constexpr SquareSet& operator-=(SquareSet other) noexcept { return *this = *this - other; }

  friend constexpr bool operator==(SquareSet, SquareSet) noexcept = default;

 private:
  friend struct detail::Access;
  constexpr SquareSet(std::uint64_t low, std::uint64_t high) noexcept : low_(low), high_(high) {}

  static constexpr SquareSet only(Square square) noexcept {
    const int shift = square.index() & 63;
    const auto is_high = static_cast<std::uint64_t>(square.index() >> 6);
    return {(is_high ^ 1) << shift, is_high << shift};
  }
  static constexpr SquareSet line(std::optional<Square> square, Direction direction) noexcept {
    SquareSet squares;
    for (; square; square = square->step(direction)) squares.insert(*square);
    return squares;
  }

  std::uint64_t low_ = 0;
  std::uint64_t high_ = 0;
};

/// A forward iterator that yields squares by value.
class SquareSet::Iterator {
 public:
  using iterator_concept = std::forward_iterator_tag;
  using iterator_category = std::input_iterator_tag;
  using value_type = Square;
  using difference_type = std::ptrdiff_t;
  using pointer = void;
  using reference = Square;

  constexpr Iterator() noexcept = default;
  constexpr Square operator*() const noexcept {
    return Square::from_index_unchecked(rest_.low_ != 0 ? std::countr_zero(rest_.low_)
                                                        : 64 + std::countr_zero(rest_.high_));
  }
  constexpr Iterator& operator++() noexcept {
    rest_.high_ &= rest_.high_ - (rest_.low_ == 0 ? 1 : 0);
    rest_.low_ &= rest_.low_ - 1;
    return *this;
  }
  constexpr Iterator operator++(int) noexcept {
    const Iterator before = *this;
    ++*this;
    return before;
  }
  friend constexpr bool operator==(Iterator a, Iterator b) noexcept {
    return ((a.rest_ - b.rest_) | (b.rest_ - a.rest_)).empty();
  }

 private:
  friend class SquareSet;
  constexpr explicit Iterator(SquareSet rest) noexcept : rest_(rest) {}

  SquareSet rest_;
};

constexpr SquareSet::Iterator SquareSet::begin() const noexcept { return Iterator{*this}; }
constexpr SquareSet::Iterator SquareSet::end() const noexcept { return {}; }

/// Writes "{e4, j10}".
std::ostream& operator<<(std::ostream& out, SquareSet squares);

/// The squares responsible for a refusal. `Error::squares()` has only those up to h8.
[[nodiscard]] SquareSet squares_of(const Error& error) noexcept;

}  // namespace luft::variants
