#include "core/start_positions.hpp"

#include <luft/core/position.hpp>

#include "core/text.hpp"

namespace luft {
namespace detail {
namespace {

constexpr int standard_number = 518;

// Scharnagl's numbering: the digits of `number` place the bishops, the queen and the knights in
// turn, and the king goes between the rooks on the three files that are left.
constexpr State start_state(int number) {
  State state;
  const auto place = [&](PieceType type, int file) {
    state.put(Color::white, type, file);
    state.put(Color::black, type, 56 + file);
    state.put(Color::white, PieceType::pawn, 8 + file);
    state.put(Color::black, PieceType::pawn, 48 + file);
  };
  const auto free_file = [&](int skipped) {
    Bitboard files = rank_1 & ~state.occupied();
    while (skipped-- > 0) pop_lowest(files);
    return lowest(files);
  };

  place(PieceType::bishop, number % 4 * 2 + 1);
  place(PieceType::bishop, number / 4 % 4 * 2);
  place(PieceType::queen, free_file(number / 16 % 6));
  int first_knight = 0;
  int gap = number / 96;
  for (; gap >= 4 - first_knight; ++first_knight) gap -= 4 - first_knight;
  place(PieceType::knight, free_file(first_knight));
  place(PieceType::knight, free_file(first_knight + gap));
  for (const PieceType type : {PieceType::rook, PieceType::king, PieceType::rook}) {
    place(type, free_file(0));
  }
  state.castling = state.of(PieceType::rook);
  return state;
}

constexpr State standard_start = start_state(standard_number);

}  // namespace

bool is_shuffled_start(const State& state) noexcept {
  if (state.colors != standard_start.colors || state.has_placement_of(standard_start)) return false;
  // The two bishops fix the number's lowest digits, which leaves 60 candidates.
  const Bitboard bishops = state.of(PieceType::bishop) & rank_1;
  const int light = lowest(bishops & light_squares) / 2;
  const int dark = lowest(bishops & ~light_squares) / 2;
  for (int number = light + 4 * dark; number < 960; number += 16) {
    if (state.has_placement_of(start_state(number))) return true;
  }
  return false;
}

}  // namespace detail

Position::Position() noexcept : state_(detail::standard_start) {}

Result<Position> Position::chess960(int number) {
  if (number < 0 || number > 959) {
    return Error{ErrorCode::invalid_argument,
                 detail::concat("Chess960 starts are numbered from 0 to 959, not ", number, ".")};
  }
  Position position{detail::start_state(number)};
  position.state_.chess960 = true;
  return position;
}

}  // namespace luft
